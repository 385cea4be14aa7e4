import type { Reply } from "./model";
import { describeProblems, parse, type Schema } from "./schema";
import type { ToolSpec } from "./tool";
import { unknownName } from "./words";

export interface ReplyError {
  kind: "cut-off" | "refused" | "malformed" | "server";
  message: string;
}

export type Reading<T> = { ok: true; value: T } | { ok: false; error: ReplyError };

export interface ChosenTool {
  name: string;
  args: unknown;
}

function fault(kind: ReplyError["kind"], message: string): Reading<never> {
  return { ok: false, error: { kind, message } };
}

export function readText(reply: Reply): Reading<string> {
  if (reply.finish === "length") return fault("cut-off", "The reply was cut off at the token limit.");
  if (reply.finish === "refusal") return fault("refused", "The model refused to answer.");
  return { ok: true, value: reply.text.trim() };
}

export function readJson<T>(reply: Reply, schema: Schema<T>): Reading<T> {
  const text = readText(reply);
  return text.ok ? readValue(text.value, schema) : text;
}

export function readToolCall(reply: Reply, tools: readonly ToolSpec[]): Reading<ChosenTool> {
  const text = readText(reply);
  if (!text.ok) return text;
  const [call, ...more] = reply.toolCalls ?? [];
  if (!call) return fault("malformed", "Answer with a tool call, not with prose.");
  if (more.length > 0) return fault("malformed", "Call one tool at a time.");
  const tool = tools.find(({ name }) => name === call.name);
  const names = tools.map(({ name }) => name);
  if (!tool) return fault("malformed", unknownName("tool", call.name, names));
  const args = readValue(call.arguments || "{}", tool.args);
  return args.ok ? { ok: true, value: { name: tool.name, args: args.value } } : args;
}

function readValue<T>(text: string, schema: Schema<T>): Reading<T> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return fault("malformed", "The reply is not JSON.");
  }
  const parsed = parse(schema, json);
  if (parsed.ok) return parsed;
  return fault("malformed", `The reply has the wrong form: ${describeProblems(parsed.problems)}.`);
}

/** The probability of the tokens that spell a top-level text field's value; null if none were kept. */
export function fieldProbability(reply: Reply, field: string): number | null {
  if (!reply.logprobs) return null;
  const text = reply.logprobs.map(([token]) => token).join("");
  const match = new RegExp(`("${field}"\\s*:\\s*")([^"]+)`).exec(text);
  if (!match) return null;
  const start = match.index + (match[1]?.length ?? 0);
  const end = match.index + match[0].length;
  let offset = 0;
  let sum = 0;
  for (const [token, logprob] of reply.logprobs) {
    if (offset < end && offset + token.length > start) sum += logprob;
    offset += token.length;
  }
  return Math.exp(sum);
}
