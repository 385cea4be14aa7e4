import * as z from "zod/mini";
import { dataUrlOf } from "../engine/image";
import type { Message, Reply, Request, ToolCall, Usage } from "../engine/model";
import { isObject } from "../engine/schema";
import { allConcessions, type Concession } from "./concessions";
import { bearer } from "./http";
import type { Protocol, Wording } from "./protocol";
import { Count, InputDetails, OutputDetails, toUsage } from "./usage";

const Said = z.object({
  content: z.nullish(z.string()),
  refusal: z.nullish(z.string()),
  /** DeepSeek's reasoning, and OpenRouter's. */
  reasoning_content: z.optional(z.unknown()),
  reasoning_details: z.optional(z.unknown()),
  tool_calls: z.nullish(
    z.array(
      z.object({
        id: z.string(),
        function: z.object({ name: z.string(), arguments: z.string() }),
        /** Gemini's thought signature. */
        extra_content: z.optional(z.unknown()),
      }),
    ),
  ),
});

const Counts = z.object({
  prompt_tokens: z.int(),
  completion_tokens: Count,
  total_tokens: Count,
  prompt_tokens_details: InputDetails,
  completion_tokens_details: OutputDetails,
  /** DeepSeek's name for cached tokens. */
  prompt_cache_hit_tokens: Count,
});

const Completion = z.object({
  choices: z.tuple(
    [
      z.object({
        finish_reason: z.nullish(z.string()),
        /** A content filter may leave none. */
        message: z.nullish(Said),
        logprobs: z.nullish(
          z.object({ content: z.nullish(z.array(z.object({ token: z.string(), logprob: z.number() }))) }),
        ),
      }),
    ],
    z.unknown(),
  ),
  usage: z.nullish(Counts),
});

/** OpenAI's Chat Completions, which most other servers speak too. */
export const chat: Protocol<z.infer<typeof Completion>> = {
  title: "Chat Completions",
  path: "chat/completions",
  headers: bearer,
  concessions: allConcessions,
  toBody,
  answer: Completion,
  toReply,
};

function toBody(
  { messages, schema, tools, temperature, maxTokens, logprobs }: Request,
  { model, seed, effort, made }: Wording,
): unknown {
  return {
    model,
    messages: messages.map((message) => toWireMessage(message, made)),
    reasoning_effort: tools && made.has("effort") ? "none" : effort,
    ...(!made.has("temperature") && { temperature }),
    ...(!made.has("seed") && { seed }),
    // The older name goes first: Ollama ignores the newer one in silence, and so sets no limit.
    [made.has("max_completion_tokens") ? "max_completion_tokens" : "max_tokens"]: maxTokens,
    ...(schema && {
      response_format: made.has("schema")
        ? { type: "json_object" }
        : { type: "json_schema", json_schema: { name: "reply", strict: true, schema } },
    }),
    ...(tools && {
      tools: tools.map((tool) => ({ type: "function", function: tool })),
      tool_choice: "auto",
      ...(!made.has("parallel") && { parallel_tool_calls: false }),
    }),
    ...(logprobs && !made.has("logprobs") && { logprobs: true, top_logprobs: 1 }),
  };
}

/** Google's word for a call that has no signature because another model, or an author, made it. */
const unsigned = { google: { thought_signature: "skip_thought_signature_validator" } };

function stateOf(call: ToolCall | undefined): Record<string, unknown> {
  const state = call?.state?.chat;
  return isObject(state) ? state : {};
}

function toWireMessage(
  { role, content, images = [], toolCalls, toolCallId }: Message,
  made: ReadonlySet<Concession>,
): unknown {
  const { reasoning_content, reasoning_details } = stateOf(toolCalls?.[0]);
  const pictures = images.map((image) => ({ type: "image_url", image_url: { url: dataUrlOf(image) } }));
  return {
    role,
    content: pictures.length > 0 ? [...pictures, { type: "text", text: content }] : content,
    reasoning_content:
      reasoning_content ?? (role === "assistant" && made.has("reasoning_content") ? "" : undefined),
    reasoning_details,
    tool_calls: toolCalls?.map((call, index) => ({
      id: call.id,
      type: "function",
      function: { name: call.name, arguments: call.arguments },
      // Of calls made together, only the first is signed.
      extra_content:
        stateOf(call).extra_content ?? (index === 0 && made.has("thought_signature") ? unsigned : undefined),
    })),
    tool_call_id: toolCallId,
  };
}

function toReply(
  { choices: [{ message, finish_reason, logprobs }], usage }: z.infer<typeof Completion>,
  ms: number,
): Reply {
  const refused = Boolean(message?.refusal) || finish_reason?.startsWith("content_filter");
  return {
    text: message?.content || message?.refusal || "",
    toolCalls: toToolCalls(message ?? {}),
    finish: refused ? "refusal" : finish_reason === "length" ? "length" : "stop",
    usage: usage ? readUsage(usage) : null,
    ms,
    logprobs: logprobs?.content?.map(({ token, logprob }) => [token, logprob]),
  };
}

function toToolCalls({
  tool_calls,
  reasoning_content,
  reasoning_details,
}: z.infer<typeof Said>): Reply["toolCalls"] {
  return tool_calls?.map(({ id, function: call, extra_content }, index) => {
    const fields = { extra_content, ...(index === 0 && { reasoning_content, reasoning_details }) };
    const kept = Object.entries(fields).filter(([, value]) => value !== undefined && value !== null);
    return { id, ...call, ...(kept.length > 0 && { state: { chat: Object.fromEntries(kept) } }) };
  });
}

function readUsage(counts: z.infer<typeof Counts>): Usage | null {
  const { prompt_tokens: input, completion_tokens: written, total_tokens: total } = counts;
  if (typeof (written ?? total) !== "number") return null;
  // Some servers count reasoning in the total alone, and bill for it all the same.
  const output = Math.max(written ?? 0, (total ?? 0) - input);
  return toUsage(input, output, {
    cachedInput: counts.prompt_tokens_details?.cached_tokens ?? counts.prompt_cache_hit_tokens,
    cacheWrite: counts.prompt_tokens_details?.cache_write_tokens,
    reasoning: counts.completion_tokens_details?.reasoning_tokens ?? output - (written ?? 0),
  });
}
