// Traces and spans as the OpenAI Agents SDK's `export()` gives them, alone or in a batch's `data`.
import { isObject } from "../../../engine/schema";
import { asText, type Fields, fieldsOf, itemsOf, textOf, timeOf } from "../loose";
import { isReply, readPrompt, readReply, tokensOf } from "../messages/messages";
import { byTrace, type Span, spanRun } from "../spans/spans";
import type { TraceFormat } from "./format";

const roles = new Map<unknown, Span["role"]>([
  ["generation", "model"],
  ["response", "model"],
  ["function", "tool"],
  ["agent", "agent"],
]);

function errorOf(error: unknown): string | null {
  if (!error) return null;
  const { message = error, data } = fieldsOf(error);
  return (
    [message, fieldsOf(data).error].flatMap((each) => textOf(each) ?? []).join(": ") || "It has an error."
  );
}

function readSpan(row: Fields): Span {
  const data = fieldsOf(row.span_data);
  const role = roles.get(data.type) ?? "code";
  // A streamed generation lists the whole response in place of its messages.
  const reply = data.response ?? itemsOf(data.output).map(fieldsOf).find(isReply) ?? data.output;
  const handoff = data.type === "handoff" ? `a handoff to ${textOf(data.to_agent) ?? "another agent"}` : null;
  return {
    trace: textOf(row.trace_id) ?? "with no id",
    id: asText(row.id),
    parent: textOf(row.parent_id),
    role,
    name: handoff ?? textOf(data.name ?? data.type) ?? "(unnamed)",
    start: timeOf(row.started_at),
    end: timeOf(row.ended_at),
    error: errorOf(row.error),
    tokens: role === "model" ? tokensOf(data.usage) : null,
    callId: "",
    input: data.input ?? undefined,
    output: role === "code" ? data : (data.output ?? undefined),
    raw: row,
    exchange() {
      const prompt = readPrompt(data.type === "response" && data.input ? { input: data.input } : data.input);
      return { prompt, reply: readReply(reply), model: textOf(data.model) };
    },
  };
}

export const agentsSdk: TraceFormat = {
  titles: { "openai-agents": "OpenAI Agents SDK" },
  recognises: (row) => isObject(row.span_data) || (row.object === "trace" && "workflow_name" in row),
  envelopes: ["data", "spans", "trace", "traces"],
  read(records) {
    const rows = records.map(({ row }) => row);
    const workflows = new Map(rows.map(({ id, workflow_name: name }) => [id, textOf(name)]));
    return [...byTrace(rows.filter((row) => row.span_data).map(readSpan))].map(([id, all]) =>
      spanRun("openai-agents", [workflows.get(id), id].filter(Boolean).join(", "), all),
    );
  },
};
