// An Inspect log, as JSON or as a .eval zip with a file for each sample. Each sample and epoch is a run.

import { isObject } from "../../../engine/schema";
import type { ImportedRun } from "../imported";
import { asText, countOf, type Fields, fieldsOf, itemsOf, sumOf, textOf, timeOf } from "../loose";
import { readPrompt, readReply } from "../messages/messages";
import { runOfTurns } from "../messages/transcript";
import { knownTokens, type Tokens } from "../messages/turn";
import { type Span, spanRun } from "../spans/spans";
import type { TraceFormat } from "./format";

/** Versions and providers differ on what the two counts include. What the total has beyond them tells. */
function tokensOf(given: unknown): Tokens | null {
  const usage = fieldsOf(given);
  const [input, output] = [countOf(usage.input_tokens), countOf(usage.output_tokens)];
  if (input === null || output === null) return knownTokens(input, output);
  const cached = sumOf(usage.input_tokens_cache_read, usage.input_tokens_cache_write) ?? 0;
  const reasoning = countOf(usage.reasoning_tokens) ?? 0;
  const beyond = (countOf(usage.total_tokens) ?? input + output + cached) - input - output;
  return {
    input:
      input +
      ((beyond >= cached && (beyond !== reasoning || beyond === cached)) || cached > input ? cached : 0),
    output:
      output + (beyond !== cached && (beyond === reasoning || beyond === cached + reasoning) ? reasoning : 0),
  };
}

/** Long text is kept once, in the sample's `attachments`. */
function withAttachments(value: unknown, attachments: Fields): unknown {
  if (typeof value === "string") {
    const [, key] = /^(?:attachment|tc):\/\/(.+)$/.exec(value) ?? [];
    return key === undefined ? value : (textOf(attachments[key]) ?? value);
  }
  if (Array.isArray(value)) return value.map((each) => withAttachments(each, attachments));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, withAttachments(each, attachments)]),
  );
}

/** Older versions nest the events of a tool or a subtask inside it. */
function eventsIn(holder: Fields): Fields[] {
  return itemsOf(holder.events)
    .map(fieldsOf)
    .flatMap((event) => [event, ...eventsIn(event)]);
}

function readEvent(event: Fields, index: number, pool: readonly unknown[]): Span {
  const role = event.event === "model" ? "model" : "tool";
  const output = fieldsOf(event.output);
  const error = event.error ?? output.error ?? (event.failed ? "It failed." : null);
  // A reply from Inspect's own cache keeps the count of the call that was paid for.
  const tokens = event.cache === "read" ? { input: 0, output: 0 } : tokensOf(output.usage);
  return {
    trace: "",
    id: String(index),
    parent: null,
    role,
    name: textOf(event.function ?? event.model) ?? "(unnamed)",
    start: timeOf(event.timestamp),
    end: timeOf(event.completed),
    error: error ? (textOf(fieldsOf(error).message) ?? asText(error)) : null,
    tokens: role === "model" ? tokens : null,
    callId: textOf(event.id) ?? "",
    input: event.arguments,
    output: error && event.result === "" ? undefined : event.result,
    raw: event,
    exchange() {
      // Newer versions keep each message once, and give a prompt as ranges of them.
      const pooled = itemsOf(event.input_refs).flatMap((range) =>
        pool.slice(...itemsOf(range).map((end) => countOf(end) ?? 0)),
      );
      const prompt = readPrompt(pooled.length > 0 ? pooled : event.input);
      return { prompt, reply: readReply(event.output), model: textOf(event.model) };
    },
  };
}

function runOf(saved: Fields): ImportedRun {
  const { attachments, ...rest } = saved;
  const sample = fieldsOf(withAttachments(rest, fieldsOf(attachments ?? fieldsOf(rest.transcript).content)));
  const name = `sample ${asText(sample.id)}, epoch ${asText(sample.epoch)}`;
  const pool = itemsOf(fieldsOf(sample.events_data).messages ?? sample.message_pool);
  const events = eventsIn(fieldsOf(sample.transcript ?? sample)).filter(
    ({ event }) => event === "model" || event === "tool",
  );
  if (events.some(({ event }) => event === "model"))
    return spanRun(
      "inspect",
      name,
      events.map((event, index) => readEvent(event, index, pool)),
    );
  const used = Object.values(fieldsOf(sample.model_usage)).map(tokensOf);
  const total = knownTokens(
    sumOf(...used.map((each) => each?.input)),
    sumOf(...used.map((each) => each?.output)),
  );
  return runOfTurns("inspect", name, readPrompt(sample.messages), total);
}

function isLog(row: Fields): boolean {
  return isObject(row.eval) && "task" in row.eval;
}

export const inspectAi: TraceFormat = {
  titles: { inspect: "Inspect" },
  recognises: (row) => isLog(row) || ("epoch" in row && "target" in row && "messages" in row),
  zipped: /^samples\/.*\.json$/,
  read: (records, notes) =>
    records.flatMap(({ row }) => {
      const samples = isLog(row) ? itemsOf(row.samples).map(fieldsOf) : [row];
      if (samples.length === 0) notes.push("Left out: an Inspect log that was written without its samples.");
      return samples.map(runOf);
    }),
};
