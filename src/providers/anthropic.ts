import * as z from "zod/mini";
import { base64Of } from "../engine/image";
import type { Message, Reply, Request, Usage } from "../engine/model";
import { isObject } from "../engine/schema";
import { jsonOrText } from "./http";
import { orOtherType, type Protocol, reasoningOf, type Wording, withReasoning } from "./protocol";
import { withoutBounds } from "./schema-support";
import { Count, toUsage } from "./usage";

const Block = orOtherType(
  ["text", "tool_use", "thinking", "redacted_thinking"],
  z.union([
    z.object({ type: z.literal("text"), text: z.string() }),
    z.object({ type: z.literal("tool_use"), id: z.string(), name: z.string(), input: z.unknown() }),
    z.looseObject({ type: z.enum(["thinking", "redacted_thinking"]) }),
  ]),
);

const Counts = z.object({
  input_tokens: z.int(),
  output_tokens: z.int(),
  cache_read_input_tokens: Count,
  cache_creation_input_tokens: Count,
  output_tokens_details: z.nullish(z.object({ thinking_tokens: Count })),
});

const Answer = z.object({
  content: z.array(Block),
  stop_reason: z.nullish(z.string()),
  usage: z.nullish(Counts),
});
type Answer = z.infer<typeof Answer>;

/** Anthropic's Messages. It has no seed and no token probabilities. */
export const anthropic: Protocol<Answer> = {
  title: "Anthropic Messages",
  path: "messages",
  headers: (key) => ({
    ...(key && { "x-api-key": key }),
    "anthropic-version": "2023-06-01",
    // Anthropic answers a web page only when asked to. The key here is the reader's own.
    "anthropic-dangerous-direct-browser-access": "true",
  }),
  concessions: ["temperature", "schema"],
  toBody,
  answer: Answer,
  toReply,
};

function toBody(
  { messages, schema, tools, temperature, maxTokens }: Request,
  { model, effort, made }: Wording,
): unknown {
  const system = messages.flatMap(({ role, content }) => (role === "system" ? content : [])).join("\n\n");
  const output = {
    // Bounds are documented as refused, so they are never tried.
    ...(schema && !made.has("schema") && { format: { type: "json_schema", schema: withoutBounds(schema) } }),
    ...(effort && effort !== "none" && { effort }),
  };
  return {
    model,
    ...(system && { system }),
    messages: toTurns(messages.filter(({ role }) => role !== "system")),
    ...(!made.has("temperature") && { temperature }),
    max_tokens: maxTokens,
    ...(effort === "none" && { thinking: { type: "disabled" } }),
    ...(Object.keys(output).length > 0 && { output_config: output }),
    ...(tools && {
      tools: tools.map(({ parameters, ...tool }) => ({ ...tool, input_schema: parameters })),
      tool_choice: { type: "auto", disable_parallel_tool_use: true },
    }),
  };
}

/** Tool results are the user's turn, neighbours of one role are one turn, and an empty turn is refused. */
function toTurns(messages: readonly Message[]): { role: string; content: unknown[] }[] {
  const turns: { role: string; content: unknown[] }[] = [];
  for (const message of messages) {
    const role = message.role === "assistant" ? "assistant" : "user";
    const content = toBlocks(message);
    const last = turns.at(-1);
    if (last?.role === role) last.content.push(...content);
    else if (content.length > 0) turns.push({ role, content });
  }
  return turns;
}

function toBlocks({ role, content, images = [], toolCalls = [], toolCallId }: Message): unknown[] {
  if (role === "tool") return [{ type: "tool_result", tool_use_id: toolCallId, content }];
  return [
    ...reasoningOf(toolCalls, "anthropic"),
    ...images.map((image) => ({
      type: "image",
      source: { type: "base64", media_type: image.mediaType, data: base64Of(image) },
    })),
    ...(content.trim() === "" ? [] : [{ type: "text", text: content }]),
    ...toolCalls.map((call) => ({
      type: "tool_use",
      id: call.id,
      name: call.name,
      input: inputOf(call.arguments),
    })),
  ];
}

/** Only an object can be sent. In a fork, an earlier turn may be another model's malformed call. */
function inputOf(json: string): Record<string, unknown> {
  const input = jsonOrText(json);
  return isObject(input) ? input : {};
}

function toReply({ content, stop_reason, usage }: Answer, ms: number): Reply {
  const toolCalls = content.flatMap((block) =>
    block?.type === "tool_use"
      ? { id: block.id, name: block.name, arguments: JSON.stringify(block.input ?? {}) }
      : [],
  );
  const cutOff = stop_reason === "max_tokens" || stop_reason === "model_context_window_exceeded";
  const thinking = content.filter((block) => block?.type.endsWith("thinking"));
  return {
    text: content.map((block) => (block?.type === "text" ? block.text : "")).join(""),
    toolCalls: withReasoning(toolCalls, "anthropic", thinking),
    finish: stop_reason === "refusal" ? "refusal" : cutOff ? "length" : "stop",
    usage: usage ? readUsage(usage) : null,
    ms,
  };
}

/** Cached tokens are counted apart from the input here, and within it elsewhere. */
function readUsage(counts: z.infer<typeof Counts>): Usage {
  const { cache_read_input_tokens: cachedInput, cache_creation_input_tokens: cacheWrite } = counts;
  const input = counts.input_tokens + (cachedInput ?? 0) + (cacheWrite ?? 0);
  const reasoning = counts.output_tokens_details?.thinking_tokens;
  return toUsage(input, counts.output_tokens, { cachedInput, cacheWrite, reasoning });
}
