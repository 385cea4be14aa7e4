import * as z from "zod/mini";
import { Image } from "./image";

export const ToolCall = z.object({
  id: z.string(),
  name: z.string(),
  arguments: z.string(),
  /** Reasoning that the server wants back with the call, by protocol. It is opaque, and no part of a key. */
  state: z.optional(z.record(z.string(), z.unknown())),
});
export type ToolCall = z.infer<typeof ToolCall>;

export const Message = z.object({
  role: z.enum(["system", "user", "assistant", "tool"]),
  content: z.string(),
  /** For a user's message. The model gets them before the words. */
  images: z.optional(z.array(Image)),
  toolCalls: z.optional(z.array(ToolCall)),
  toolCallId: z.optional(z.string()),
});
export type Message = z.infer<typeof Message>;

const JsonSchema = z.record(z.string(), z.unknown());

/** What a model is asked, in no provider's dialect. */
export const Request = z.object({
  messages: z.array(Message),
  schema: z.optional(JsonSchema),
  tools: z.optional(z.array(z.object({ name: z.string(), description: z.string(), parameters: JsonSchema }))),
  temperature: z.number(),
  maxTokens: z.int(),
  logprobs: z.optional(z.boolean()),
});
export type Request = z.infer<typeof Request>;

/** `input` and `output` are totals. The rest are parts of them, present where the server counted any. */
export const Usage = z.object({
  input: z.int(),
  output: z.int(),
  /** Input read from the server's prompt cache. */
  cachedInput: z.optional(z.int()),
  /** Input written to that cache. */
  cacheWrite: z.optional(z.int()),
  /** Output spent on reasoning. */
  reasoning: z.optional(z.int()),
});
export type Usage = z.infer<typeof Usage>;

export const Reply = z.object({
  text: z.string(),
  toolCalls: z.optional(z.array(ToolCall)),
  finish: z.enum(["stop", "length", "refusal"]),
  /** Null where nobody counted: unknown is never zero. */
  usage: z.nullable(Usage),
  ms: z.nullable(z.number()),
  logprobs: z.optional(z.array(z.tuple([z.string(), z.number()]))),
});
export type Reply = z.infer<typeof Reply>;

export interface ModelCall {
  task: string;
  /** The branch, the step's label and which occurrence of that label it is. */
  place: string;
  request: Request;
  /** The id of the step that asks. It is no part of the call's key. */
  step?: string;
  /** Aborts when the run is cancelled. */
  signal?: AbortSignal;
}

export type Answer =
  | { kind: "reply"; reply: Reply }
  /** The server turned the request down, as it does when a prompt is too long. */
  | { kind: "error"; message: string }
  | { kind: "miss"; message: string }
  | { kind: "pause" };

export interface Model {
  name: string;
  answer(call: ModelCall): Promise<Answer>;
}

/** The model's turn. An object stands for its JSON. */
export function answered(answer: string | object): Message {
  return { role: "assistant", content: typeof answer === "string" ? answer : JSON.stringify(answer) };
}

/** A worked example, as two chat turns. */
export function exchange(asked: string, answer: string | object): Message[] {
  return [{ role: "user", content: asked }, answered(answer)];
}

/** A turn that is plain text is the user's. */
export type ChatTurn = string | Message;

/** A prompt's messages: the instructions, and then the turns. */
export function chat(instructions: string, ...turns: (ChatTurn | readonly ChatTurn[])[]): Message[] {
  const said = turns
    .flat()
    .map((turn): Message => (typeof turn === "string" ? { role: "user", content: turn } : turn));
  return [{ role: "system", content: instructions }, ...said];
}

export function writtenReply(text: string): Reply {
  return { text, finish: "stop", usage: null, ms: null };
}

/** For tests, and for examples labelled as written by the author. */
export function scriptedModel(script: readonly (string | Reply)[]): Model {
  const left = [...script];
  return {
    name: "scripted",
    async answer(): Promise<Answer> {
      const next = left.shift();
      if (next === undefined) return { kind: "miss", message: "The script has no more replies." };
      return { kind: "reply", reply: typeof next === "string" ? writtenReply(next) : next };
    },
  };
}

/** Pauses the run. To resume, run again with the reader's reply in `given`. */
export const readerModel: Model = { name: "reader", answer: async () => ({ kind: "pause" }) };
