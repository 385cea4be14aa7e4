import type { CallStep, ImportedRun, ImportedStep, ReplyStep } from "../imported";
import { fieldsOf } from "../loose";
import { excerpt } from "../sentence";
import { factsOf } from "./messages";
import { OpenCalls } from "./open-calls";
import { readsAsError } from "./tool-error";
import { type ReplyFacts, type Result, sizeOf, type Tokens, type Turn } from "./turn";

export function promptOf(turns: readonly Turn[]): ReplyStep["prompt"] {
  return { turns, length: turns.length, size: turns.reduce((size, turn) => size + sizeOf(turn), 0) };
}

export function replyStep(
  reply: Turn,
  { model, tokens, ms, fault }: ReplyFacts,
  rest: Pick<ReplyStep, "prompt" | "metered" | "raw">,
): ReplyStep {
  return { kind: "reply", actor: "model", reply, model, tokens, ms, fault, ...rest };
}

function rawOf({ raw }: Turn): unknown {
  return raw.length === 1 ? raw[0] : raw;
}

function messageSentence({ role, text, opening, unknownRole }: Turn): string {
  const start = unknownRole === undefined ? opening : `Sends a message in the role ${excerpt(unknownRole)}`;
  if (text === "") return `${start ?? "Sends something that is not text"}.`;
  return `${start ?? (role === "system" ? "Gives the instructions" : "Says")}: ${excerpt(text)}`;
}

/** Turns messages into steps. A call's step follows the reply that asked for it, and is filled in by its result. */
export class Transcript {
  readonly steps: ImportedStep[] = [];
  /** The first thing that the person said. */
  #request: string | null = null;
  readonly #open = new OpenCalls();
  #instructions: string | null = null;

  /** A saved conversation: every assistant turn was a model call, which saw all that came before. */
  addConversation(turns: readonly Turn[], metered: boolean): void {
    const threads = new Map<string | undefined, { turns: Turn[]; size: number }>();
    for (const turn of turns) {
      const seen = threads.get(turn.thread) ?? { turns: [], size: 0 };
      threads.set(turn.thread, seen);
      if (turn.role === "assistant") {
        const facts = turn.facts ?? factsOf(fieldsOf(turn.raw.at(-1)));
        const prompt = { ...seen, length: seen.turns.length };
        const failed = turn.facts !== undefined && facts.fault !== null && facts.tokens === null;
        this.addReply(replyStep(turn, facts, { prompt, metered: metered && !failed, raw: rawOf(turn) }));
      } else {
        this.#addResults(turn);
        this.addMessage(turn);
      }
      seen.turns.push(turn);
      seen.size += sizeOf(turn);
    }
  }

  addMessage(turn: Turn): void {
    const { role, text, unknownRole } = turn;
    // Only a model's calls are counted, but anyone's are shown.
    const attached = [...turn.other, ...turn.calls];
    if (text === "" && attached.length === 0 && role !== "other") return;
    if (role === "system") {
      if (text === this.#instructions) return;
      this.#instructions = text;
    } else if (text !== "" && role !== "other") this.#request ??= text;
    this.steps.push({
      kind: "plain",
      actor: role === "system" || role === "other" ? "code" : "person",
      summary: messageSentence(turn),
      output: attached.length === 0 ? text : { ...(text !== "" && { text }), attached },
      raw: rawOf(turn),
      ...(unknownRole !== undefined && { unknownRole }),
    });
  }

  /** Returns the steps of the calls that the reply asks for. With `listCalls` off, the caller places them. */
  addReply(step: ReplyStep, listCalls: boolean = true): CallStep[] {
    const calls = step.reply.calls.map(
      (call): CallStep => ({
        kind: "call",
        actor: "tool",
        call,
        outcome: "none",
        result: undefined,
        ms: null,
        raw: { call },
      }),
    );
    this.steps.push(step);
    if (listCalls) for (const call of calls) this.steps.push(call);
    this.#open.open(calls);
    this.#addResults(step.reply);
    return calls;
  }

  /** False if no call waits for this result. What a tool's own span said is kept. */
  answer({ id, name, value, failed, raw }: Result): boolean {
    const step = this.#open.take(id, name);
    if (!step) return false;
    if (step.outcome === "none") step.raw = { call: step.call, result: raw };
    if (failed) step.outcome = "error";
    if (step.result !== undefined) return true;
    step.result = value;
    if (step.outcome !== "error") step.outcome = (failed ?? readsAsError(value)) ? "error" : "ok";
    return true;
  }

  toRun(format: string, name: string | null, pooled: Tokens[] = []): ImportedRun {
    return { format, name, request: this.#request, steps: this.steps, pooled };
  }

  #addResults({ results }: Turn): void {
    const summary = "Gives a result whose call is not in the file.";
    for (const result of results)
      if (!this.answer(result))
        this.steps.push({ kind: "plain", actor: "tool", summary, output: result.value, raw: result.raw });
  }
}

/** A run from its messages in order. `pooled` is what was counted for no one call. */
export function runOfTurns(
  format: string,
  name: string | null,
  turns: readonly Turn[],
  pooled: Tokens | null = null,
): ImportedRun {
  const transcript = new Transcript();
  transcript.addConversation(turns, pooled === null);
  return transcript.toRun(format, name, pooled ? [pooled] : []);
}
