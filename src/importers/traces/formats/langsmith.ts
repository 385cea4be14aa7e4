// Runs as LangSmith's API and SDKs give them: flat, under `child_runs`, or as the `post` and `patch` of a batch.

import { isObject } from "../../../engine/schema";
import { langChainMessage } from "../dialects/langchain";
import { unpack } from "../json-values";
import { asText, countOf, type Fields, fieldsOf, textOf, timeOf } from "../loose";
import { readPrompt, readReply, tokensOf } from "../messages/messages";
import { knownTokens, type Tokens } from "../messages/turn";
import { byTrace, type Span, spanRun } from "../spans/spans";
import type { TraceFormat, TraceRecord } from "./format";

/** A run may be sent in pieces, each with the fields that were known at the time. */
function merged(records: readonly TraceRecord[]): Map<unknown, Fields> {
  const runs = new Map<unknown, Fields>();
  for (const [index, { row }] of records.entries()) {
    const id = row.id ?? row.run_id ?? `number ${index}`;
    const known = Object.entries(row).filter(([, value]) => value !== null);
    runs.set(id, { ...runs.get(id), ...Object.fromEntries(known), id });
  }
  for (const run of runs.values())
    for (const child of Array.isArray(run.child_runs) ? run.child_runs : []) {
      const own = runs.get(fieldsOf(child).id);
      if (own) own.parent_run_id ??= run.id;
    }
  return runs;
}

/** A run that does not name its trace is in its topmost parent's. Each run on the way is told, so it is climbed once. */
function traceOf(run: Fields, runs: ReadonlyMap<unknown, Fields>): string {
  const path = new Set<Fields>();
  let top = run;
  for (let up: Fields | undefined = run; up && !path.has(up); up = runs.get(up.parent_run_id)) {
    path.add(up);
    top = up;
    if (textOf(up.trace_id) !== null) break;
  }
  const trace = textOf(top.trace_id ?? top.parent_run_id ?? top.id) ?? "with no id";
  for (const each of path) each.trace_id = trace;
  return trace;
}

function usageOf(run: Fields, outputs: Fields, metadata: Fields): Tokens | null {
  // The columns hold zero where nothing was counted.
  const counted = run.prompt_tokens || run.completion_tokens;
  return counted
    ? knownTokens(countOf(run.prompt_tokens), countOf(run.completion_tokens))
    : tokensOf(outputs.usage_metadata ?? metadata.usage_metadata);
}

/** A lone value is wrapped in an object, under `key`. */
function unwrap(given: unknown, key: string): unknown {
  const value = unpack(given) ?? undefined;
  return isObject(value) && Object.keys(value).join() === key ? value[key] : value;
}

function readRun(run: Fields, trace: string): Span {
  const role = run.run_type === "llm" ? "model" : run.run_type === "tool" ? "tool" : "code";
  const metadata = fieldsOf(fieldsOf(unpack(run.extra)).metadata);
  const [input, output] = [unwrap(run.inputs, "input"), unwrap(run.outputs, "output")];
  const message = langChainMessage(fieldsOf(output)) ?? fieldsOf(output);
  const callId = textOf(message.tool_call_id);
  const status = (callId === null ? undefined : message.status) ?? run.status;
  return {
    trace,
    id: asText(run.id),
    parent: textOf(run.parent_run_id),
    role,
    name: textOf(run.name) ?? "(unnamed)",
    start: timeOf(run.start_time),
    end: timeOf(run.end_time),
    error: textOf(run.error) ?? (status === "error" ? "Its status is an error." : null),
    succeeded: status === "success",
    // A chain repeats the counts of the runs under it.
    tokens: role === "model" ? usageOf(run, fieldsOf(unpack(run.outputs)), metadata) : null,
    callId: callId ?? "",
    // Printed Python is no use as arguments, so those that the model gave stand in.
    input: typeof input === "string" && input.startsWith("{'") ? undefined : input,
    output: callId === null ? output : message.content,
    raw: { ...run, child_runs: undefined },
    exchange() {
      const { messages, message: only } = fieldsOf(output);
      const reply = readReply(messages ?? only ?? output);
      const inputs = fieldsOf(unpack(run.inputs));
      const prompt = readPrompt(inputs.prompts ?? (Object.keys(inputs).length > 0 ? inputs : null));
      return { prompt, reply, model: textOf(metadata.ls_model_name) };
    },
  };
}

export const langSmith: TraceFormat = {
  titles: { langsmith: "LangSmith" },
  recognises: (row) => typeof row.run_type === "string" || typeof row.dotted_order === "string",
  envelopes: ["runs", "child_runs", "children", "post", "patch"],
  read(records) {
    const runs = merged(records);
    const spans = [...runs.values()].map((run) => readRun(run, traceOf(run, runs)));
    return [...byTrace(spans)].map(([id, all]) => spanRun("langsmith", `trace ${id}`, all));
  },
};
