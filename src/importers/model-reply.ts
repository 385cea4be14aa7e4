import * as z from "zod/mini";
import { InputError } from "../engine/input-error";
import { isObject } from "../engine/schema";
import { readJsonText } from "./json";

export const longestPaste = 200_000;

export function refuseLongPaste(text: string, name: string): void {
  if (text.length > longestPaste)
    throw new InputError(`${name} is over the limit of ${longestPaste.toLocaleString("en-US")} characters.`);
}

/** The inside of the first code fence, with blank lines before it so that line numbers still hold. */
export function unfence(text: string): string {
  const clean = text.replace(/^\uFEFF/, "");
  const match = /^\s*[[{]/.test(clean) ? null : /```[a-z]*/i.exec(clean);
  if (!match) return clean;
  const start = match.index + match[0].length;
  const closing = clean.slice(start).search(/```[ \t]*\r?$/m);
  return (
    clean.slice(0, start).replace(/[^\n]/g, "") +
    clean.slice(start, closing < 0 ? undefined : start + closing)
  );
}

const ChatCall = z.object({ function: z.object({ name: z.string(), arguments: z.unknown() }) });
const ResponsesCall = z.object({
  type: z.literal("function_call"),
  name: z.string(),
  arguments: z.unknown(),
});
const ToolUse = z.object({ type: z.literal("tool_use"), name: z.string(), input: z.unknown() });
const Completion = z.object({ choices: z.tuple([z.object({ message: z.unknown() })], z.unknown()) });

/** A plan as a model really sends it: bare, in a code fence, or as a provider's tool calls. */
export function readModelReply(text: string, name: string): unknown {
  refuseLongPaste(text, name);
  const json = readJsonText(unfence(text), name);
  if (isObject(json) && "steps" in json) return json;
  const message = Completion.safeParse(json).data?.choices[0].message ?? json;
  const items = isObject(message) ? (message.tool_calls ?? message.content ?? message.output) : message;
  if (typeof items === "string") return readJsonText(unfence(items), `${name}, in the message's content`);
  const steps = Array.isArray(items) ? items.flatMap(stepOf) : [];
  return steps.length > 0 ? { steps } : json;
}

function stepOf(item: unknown): { tool: string; args: unknown }[] {
  const use = ToolUse.safeParse(item).data;
  if (use) return [{ tool: use.name, args: use.input }];
  const call = ChatCall.safeParse(item).data?.function ?? ResponsesCall.safeParse(item).data;
  if (!call) return [];
  const args =
    typeof call.arguments === "string"
      ? readJsonText(call.arguments || "{}", `The arguments of ${call.name}`)
      : call.arguments;
  return [{ tool: call.name, args }];
}
