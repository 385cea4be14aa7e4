// What tracing tools share: a tree of timed spans, out of order, that becomes a list of steps.

import { countEach } from "../../../engine/collections";
import type { CallStep, ImportedRun, ReplyStep } from "../imported";
import type { Fields } from "../loose";
import { History } from "../messages/history";
import type { Reply } from "../messages/messages";
import { OpenCalls } from "../messages/open-calls";
import { readsAsError } from "../messages/tool-error";
import { promptOf, replyStep, Transcript } from "../messages/transcript";
import { argumentsOf, plainResult, type Tokens, type Turn } from "../messages/turn";
import { oneLine, toolName } from "../sentence";
import { type SpanNode, SpanTree } from "./span-tree";

export interface Span extends SpanNode {
  trace: string;
  start: number | null;
  end: number | null;
  error: string | null;
  /** The format's own mark of success, which outranks how a tool's result reads. */
  succeeded?: boolean;
  callId: string;
  /** A tool's arguments and result, or what a span of code took and gave. */
  input: unknown;
  output: unknown;
  /** Read only for the spans that turn out to be model calls. The span's own `model` outranks the reply's. */
  exchange(): { prompt: Turn[]; reply: Reply; model: string | null };
  raw: unknown;
}

/** A line of a log may carry a span's ids beside its messages. */
export function isLogLine(row: Fields): boolean {
  return "messages" in row || "request" in row;
}

/** A span that the file gives twice counts once, in its later form. */
export function byTrace(spans: readonly Span[]): Map<string, Span[]> {
  const traces = new Map<string, Map<string, Span>>();
  for (const span of spans) traces.set(span.trace, (traces.get(span.trace) ?? new Map()).set(span.id, span));
  return new Map([...traces].map(([trace, byId]) => [trace, [...byId.values()]]));
}

function duration({ start, end }: Span): number | null {
  return start === null || end === null || end < start ? null : end - start;
}

/** By start time. In a tie, a model call that takes time comes after the quick spans that led to it. */
function inOrder(spans: readonly Span[]): Span[] {
  const slow = (span: Span): number => Number(span.role === "model" && span.end !== span.start);
  return [...spans].sort((a, b) => (a.start ?? 0) - (b.start ?? 0) || slow(a) - slow(b));
}

interface ModelSpans {
  /** For each model call, the span whose usage is its own, or null where that usage is shared. */
  calls: Map<Span, Span | null>;
  pooled: Tokens[];
}

function findModelCalls(tree: SpanTree<Span>): ModelSpans {
  const counted = tree.spans.filter(({ role, tokens }) => role !== "tool" && tokens !== null);
  const leaves = tree.innermost([
    ...new Set([...counted, ...tree.spans.filter(({ role }) => role === "model")]),
  ]);
  const holderOf = tree.nearest(tree.innermost(counted));
  const holders = new Map(leaves.map((leaf) => [leaf, holderOf.get(leaf) ?? leaf]));
  const shares = countEach(holders.values());
  return {
    calls: new Map([...holders].map(([leaf, holder]) => [leaf, shares.get(holder) === 1 ? holder : null])),
    pooled: [...shares].flatMap(([{ tokens }, calls]) => (calls > 1 && tokens ? [tokens] : [])),
  };
}

/** Two libraries may each record the same call, one inside the other. */
function findToolCalls(tree: SpanTree<Span>): Set<Span> {
  const isEcho = (span: Span, parent: Span | undefined): boolean =>
    parent?.role === "tool" &&
    parent.name === span.name &&
    (span.callId === "" || span.callId === parent.callId);
  return new Set(tree.spans.filter((span) => span.role === "tool" && !isEcho(span, tree.parentOf(span))));
}

function callStep(span: Span, asked: CallStep | undefined): CallStep {
  const result = plainResult(span.output) ?? span.error ?? undefined;
  const step: CallStep = {
    kind: "call",
    actor: "tool",
    call: { id: span.callId, name: span.name, args: argumentsOf(span.input) ?? asked?.call.args },
    outcome: span.error !== null || (!span.succeeded && readsAsError(result)) ? "error" : "ok",
    result: result ?? asked?.result,
    ms: duration(span),
    raw: span.raw,
  };
  // The step that was asked for still waits for its result, which a later prompt may hold.
  return asked ? Object.assign(asked, step) : step;
}

function codeSentence({ role, name, error }: Span): string {
  const start = `${role === "agent" ? "Starts the agent" : "Runs"} ${toolName(name)}`;
  return error === null ? `${start}.` : `${start}, which fails: ${oneLine(error, 80)}`;
}

export function spanRun(format: string, name: string, spans: readonly Span[]): ImportedRun {
  const tree = new SpanTree(inOrder(spans));
  const models = findModelCalls(tree);
  const tools = findToolCalls(tree);
  const wrappers = tree.above([...models.calls.keys(), ...tools]);
  const transcript = new Transcript();
  const history = new History();
  const awaitingSpan = new OpenCalls();
  const requested = new Map<ReplyStep, CallStep[]>();

  const addModelCall = (span: Span, holder: Span | null): void => {
    const { prompt, reply, model } = span.exchange();
    // A prompt's earlier replies have spans of their own, or belong to another trace.
    const news = history.news(prompt, span.error === null ? reply.turn : null);
    const lastReply = news.findLastIndex(({ role }) => role === "assistant");
    for (const [index, turn] of news.entries()) {
      for (const result of turn.results) transcript.answer(result);
      if (turn.role === "system" || index > lastReply) transcript.addMessage(turn);
    }
    const tokens = holder && (holder.tokens ?? reply.tokens);
    const facts = {
      model: model ?? reply.model,
      tokens,
      ms: duration(span),
      fault: span.error ?? reply.fault,
    };
    const metered = tokens !== null || (holder !== null && span.error === null);
    const step = replyStep(reply.turn, facts, { prompt: promptOf(prompt), metered, raw: span.raw });
    const calls = transcript.addReply(step, tools.size === 0);
    if (tools.size === 0) return;
    awaitingSpan.open(calls);
    requested.set(step, calls);
  };

  for (const span of tree.spans) {
    const holder = models.calls.get(span);
    if (holder !== undefined) {
      addModelCall(span, holder);
    } else if (tools.has(span)) {
      transcript.steps.push(callStep(span, awaitingSpan.take(span.callId, span.name)));
    } else if (span.role === "agent" || (span.role === "code" && !wrappers.has(span))) {
      const { input, output, raw } = span;
      const summary = codeSentence(span);
      transcript.steps.push({ kind: "plain", actor: "code", summary, input, output, raw });
    }
  }
  for (const [step, calls] of requested)
    step.dropped = calls.filter(({ outcome }) => outcome === "none").map(({ call }) => call);
  return transcript.toRun(format, name, models.pooled);
}
