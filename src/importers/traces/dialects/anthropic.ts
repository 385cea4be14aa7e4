import { countOf, countWith, type Fields, fieldsOf, textOf } from "../loose";
import { addCall, addResult, addWords, knownTokens, type Turn } from "../messages/turn";
import type { Dialect } from "./dialect";

/** Server and MCP tools count like the client's. */
function readPart(turn: Turn, block: Fields): boolean {
  const type = textOf(block.type) ?? "";
  if (type.endsWith("tool_use")) {
    addCall(turn, block.id, block.name, block.input);
  } else if (type.endsWith("tool_result")) {
    const serverFailed = textOf(fieldsOf(block.content).type)?.endsWith("_error");
    addResult(turn, block, {
      id: block.tool_use_id,
      value: block.content ?? "",
      failed: serverFailed || block.is_error,
    });
  } else if (type === "thinking") {
    addWords(turn, "reasoning", block.thinking ?? block.content);
  } else {
    return false;
  }
  return true;
}

export function isAnthropicReply(body: Fields): boolean {
  return (
    body.role === "assistant" && Array.isArray(body.content) && ("stop_reason" in body || "usage" in body)
  );
}

export const anthropic: Dialect = {
  name: "anthropic",
  title: "Anthropic Messages",
  request: ({ messages, system, modelId }) =>
    messages && system && modelId === undefined ? { messages, instructions: system } : null,
  reply: (body) => (isAnthropicReply(body) ? { items: [body], finish: body.stop_reason } : null),
  // Only Anthropic gives the cache beside `input_tokens`, so this also suits those whose count includes it.
  tokens: (usage) =>
    knownTokens(
      countWith(usage.input_tokens, usage.cache_read_input_tokens, usage.cache_creation_input_tokens),
      countOf(usage.output_tokens),
    ),
  readPart,
};
