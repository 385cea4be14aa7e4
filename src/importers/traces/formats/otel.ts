import { count } from "../../../engine/words";
import type { ImportedRun } from "../imported";
import { unpack } from "../json-values";
import { countOf, itemsOf, textOf } from "../loose";
import { faultOf } from "../messages/messages";
import { knownTokens, type Tokens } from "../messages/turn";
import { byTrace, isLogLine, type Span, spanRun } from "../spans/spans";
import type { TraceFormat, TraceRecord } from "./format";
import { type Attributes, type BareSpan, bareSpan, isSpan } from "./otel-envelopes";
import { eventContent, exchangeIn, firstOf, promptEvents, replyEvents } from "./otel-messages";

/** By GenAI operation, OpenInference kind, or the kind that OpenLLMetry gives. */
const roles = new Map<string, Span["role"]>([
  ...["chat", "text_completion", "completion", "generate_content", "call_llm", "llm"].map(
    (name) => [name, "model"] as const,
  ),
  ["execute_tool", "tool"],
  ["tool", "tool"],
  ["invoke_agent", "agent"],
  ["agent", "agent"],
]);

function kindsOf(attributes: Attributes): string[] {
  const names = [
    "gen_ai.operation.name",
    "openinference.span.kind",
    "traceloop.span.kind",
    "llm.request.type",
  ];
  return names.flatMap((name) => textOf(attributes.get(name))?.toLowerCase() ?? []);
}

function roleOf(kinds: readonly string[], tool: string | null): Span["role"] {
  // Google's ADK adds a span that only gathers the results of parallel calls.
  if (tool === "(merged tools)") return "unrelated";
  const stated = kinds.map((kind) => roles.get(kind)).find((role) => role !== undefined);
  if (stated) return stated;
  if (kinds.length > 0) return "code";
  return tool === null ? "unrelated" : "tool";
}

function tokensOf(attributes: Attributes, kinds: readonly string[]): Tokens | null {
  const read = (...names: string[]): number | null => countOf(firstOf(attributes, ...names));
  const input = read(
    "gen_ai.usage.input_tokens",
    "gen_ai.usage.prompt_tokens",
    "llm.token_count.prompt",
    "llm.usage.prompt_tokens",
  );
  const output = read(
    "gen_ai.usage.output_tokens",
    "gen_ai.usage.completion_tokens",
    "llm.token_count.completion",
    "llm.usage.completion_tokens",
  );
  const embeds = input !== null && kinds.some((kind) => kind.startsWith("embedding"));
  return knownTokens(input, output ?? (embeds ? 0 : null));
}

// The conventions' names come first, then those of libraries that were written before them.
const argumentNames = [
  "gen_ai.tool.call.arguments",
  "input.value",
  "gen_ai.tool.args",
  "gen_ai.tool.input",
  "tool_arguments",
  "gcp.vertex.agent.tool_call_args",
  "ai.toolCall.args",
];
const resultNames = [
  "gen_ai.tool.call.result",
  "output.value",
  "gen_ai.output",
  "gen_ai.tool.output",
  "tool_response",
  "gcp.vertex.agent.tool_response",
  "ai.toolCall.result",
  "traceloop.entity.output",
];

function readSpan(bare: BareSpan): Span {
  const { attributes, events, name, ...common } = bare;
  for (const event of events) {
    if (!/^gen_ai\.(client\.inference|content)\./.test(event.name)) continue;
    for (const [key, value] of event.attributes) if (!attributes.has(key)) attributes.set(key, value);
  }
  const text = (...names: string[]): string | null => textOf(firstOf(attributes, ...names));
  const kinds = kindsOf(attributes);
  const tool = text("gen_ai.tool.name", "tool.name", "ai.toolCall.name");
  const role = roleOf(kinds, tool);
  const own = role === "tool" ? tool : role === "agent" ? text("gen_ai.agent.name", "agent.name") : null;
  return {
    ...common,
    role,
    name: own ?? text("traceloop.entity.name") ?? name.replace(/^(execute_tool|invoke_agent) /, ""),
    tokens: tokensOf(attributes, kinds),
    callId: text("gen_ai.tool.call.id", "tool_call.id", "tool.id", "ai.toolCall.id") ?? "",
    input:
      firstOf(attributes, ...argumentNames) ??
      (role === "tool" ? eventContent(bare, promptEvents) : undefined),
    output:
      firstOf(attributes, ...resultNames) ?? (role === "tool" ? eventContent(bare, replyEvents) : undefined),
    exchange() {
      const { prompt, reply } = exchangeIn(bare);
      const model = text("gen_ai.response.model", "gen_ai.request.model", "llm.model_name");
      const [finish] = itemsOf(unpack(attributes.get("gen_ai.response.finish_reasons")));
      return { prompt, model, reply: { ...reply, fault: reply.fault ?? faultOf(finish) } };
    },
  };
}

/** A run for each trace that has anything to do with a model. */
function readOtel(records: readonly TraceRecord[], notes: string[]): ImportedRun[] {
  const bare = records.map(({ row }) => bareSpan(row));
  const spans = bare.map(readSpan);
  const openInference = bare.some(({ attributes }) => attributes.has("openinference.span.kind"));
  const format = openInference ? "otel-openinference" : "otel-genai";
  const traces = [...byTrace(spans)];
  const related = traces.filter(([, all]) =>
    all.some(({ role, tokens }) => role !== "unrelated" || tokens !== null),
  );
  if (related.length < traces.length)
    notes.push(
      `Left out: ${count(traces.length - related.length, "OpenTelemetry trace")} with no GenAI or OpenInference attributes.`,
    );
  return related.map(([id, all]) => spanRun(format, `trace ${id}`, all));
}

export const otel: TraceFormat = {
  titles: { "otel-genai": "OpenTelemetry, GenAI", "otel-openinference": "OpenTelemetry, OpenInference" },
  recognises: (row) => isSpan(row) && !isLogLine(row),
  envelopes: [
    ...["resourceSpans", "resource_spans", "batches", "scopeSpans", "scope_spans"],
    ...["instrumentationLibrarySpans", "instrumentation_library_spans", "spans"],
    ...["trace", "traces", "children", "data", "result"],
  ],
  read: readOtel,
};
