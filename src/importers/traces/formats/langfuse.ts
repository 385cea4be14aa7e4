// The page's download, the public API and the storage export. The last writes its fields in snake case.

import { isObject } from "../../../engine/schema";
import { tryJson } from "../../try-json";
import { unpack } from "../json-values";
import { countOf, type Fields, fieldsOf, itemsOf, sumOf, textOf, timeOf } from "../loose";
import { readPrompt, readReply } from "../messages/messages";
import { addCall, knownTokens, type Tokens, type Turn } from "../messages/turn";
import { byTrace, isLogLine, type Span, spanRun } from "../spans/spans";
import type { TraceFormat, TraceRecord } from "./format";

const roles = new Map<unknown, Span["role"]>([
  ["GENERATION", "model"],
  ["TOOL", "tool"],
  ["AGENT", "agent"],
  ...["SPAN", "EVENT", "CHAIN", "RETRIEVER", "EVALUATOR", "EMBEDDING", "GUARDRAIL"].map(
    (type) => [type, "code"] as const,
  ),
]);

function isObservation(row: Fields): boolean {
  return roles.has(row.type) && textOf(row.id) !== null && !("attributes" in row) && !isLogLine(row);
}

/** A row of the traces table, which names its observations at most. */
export function isTraceRow(row: Fields): boolean {
  return (
    "id" in row &&
    "timestamp" in row &&
    ["projectId", "project_id", "htmlPath", "bookmarked"].some((key) => key in row)
  );
}

/** Inputs and outputs are saved as JSON text, sometimes twice over. */
function decode(value: unknown): unknown {
  if (typeof value !== "string" || !value.startsWith('"')) return value ?? undefined;
  return tryJson(value) ?? value;
}

/** Langfuse splits a count into kinds, such as `input` and `input_cached_tokens`, which add up to `total`. */
function tokensOf(row: Fields): Tokens | null {
  const details = fieldsOf(unpack(row.usageDetails ?? row.usage_details));
  const [input = null, output = null, total] = [details.input, details.output, details.total].map(countOf);
  if (input !== null && output !== null && input + output === total) return { input, output };
  const sum = (word: string): number | null =>
    sumOf(...Object.entries(details).flatMap(([kind, value]) => (kind.includes(word) ? [value] : [])));
  const detailed = knownTokens(
    sum("input") ?? countOf(details.prompt_tokens),
    sum("output") ?? countOf(details.completion_tokens),
  );
  if (detailed) return detailed;
  const usage = fieldsOf(row.usage);
  const read = countOf(usage.input ?? row.inputUsage ?? row.promptTokens);
  const written = countOf(usage.output ?? row.outputUsage ?? row.completionTokens);
  // These older fields hold zero where nothing was counted.
  return (read || written) && (usage.unit ?? "TOKENS") === "TOKENS" ? knownTokens(read, written) : null;
}

/** The LangChain integration lists the tools on offer as if they were tool messages. */
function isToolDefinition({ results: [first] }: Turn): boolean {
  const { type, input_schema } = fieldsOf(first?.value);
  return first?.id === "" && (type === "function" || isObject(input_schema));
}

/** A large trace is downloaded without its inputs and outputs, but still lists what each reply asked for. */
function addListedCalls(turn: Turn, row: Fields): void {
  const calls = itemsOf(unpack(row.toolCalls ?? row.tool_calls)).map((call) => fieldsOf(unpack(call)));
  const names = itemsOf(unpack(row.toolCallNames ?? row.tool_call_names));
  for (let at = 0; at < Math.max(calls.length, names.length); at += 1)
    addCall(turn, calls[at]?.id, names[at] ?? calls[at]?.name, calls[at]?.arguments);
}

function readObservation({ row, holder }: TraceRecord): Span {
  const role = roles.get(row.type) ?? "code";
  const attributes = fieldsOf(role === "tool" && fieldsOf(unpack(decode(row.metadata))).attributes);
  const [input, output] = [decode(row.input), decode(row.output)];
  return {
    trace:
      textOf(
        row.traceId ?? row.trace_id ?? fieldsOf(holder.trace).id ?? (holder.observations && holder.id),
      ) ?? "with no id",
    id: String(row.id),
    parent: textOf(row.parentObservationId ?? row.parent_observation_id),
    role,
    name: textOf(attributes["gen_ai.tool.name"] ?? attributes["tool.name"] ?? row.name) ?? "(unnamed)",
    start: timeOf(row.startTime ?? row.start_time),
    end: timeOf(row.endTime ?? row.end_time),
    error:
      row.level === "ERROR"
        ? (textOf(row.statusMessage ?? row.status_message) ?? "Its level is ERROR.")
        : null,
    tokens: role === "model" ? tokensOf(row) : null,
    callId: textOf(attributes["gen_ai.tool.call.id"]) ?? "",
    input,
    output,
    raw: row,
    exchange() {
      const reply = readReply(output);
      if (reply.turn.calls.length === 0) addListedCalls(reply.turn, row);
      const model = textOf(row.model ?? row.provided_model_name ?? row.providedModelName);
      return { prompt: readPrompt(input).filter((turn) => !isToolDefinition(turn)), reply, model };
    },
  };
}

export const langfuse: TraceFormat = {
  titles: { langfuse: "Langfuse" },
  recognises: isObservation,
  envelopes: ["trace", "traces", "observations", "children", "data", "result"],
  read: (records) =>
    [...byTrace(records.map(readObservation))].map(([id, all]) => spanRun("langfuse", `trace ${id}`, all)),
};
