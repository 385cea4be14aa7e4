import { isObject } from "../../../engine/schema";
import { countOf, type Fields, fieldsOf, itemsOf } from "../loose";
import { addCall, addResult, addWords, failedBy, knownTokens, type Turn } from "../messages/turn";
import type { Dialect } from "./dialect";

/** Reads what Chat Completions keeps beside a message's content. LangChain keeps it one level down. */
export function readChatFields(turn: Turn, message: Fields): void {
  const extra = fieldsOf(message.additional_kwargs);
  addWords(turn, "text", message.refusal ?? fieldsOf(message.audio).transcript);
  addWords(turn, "reasoning", message.reasoning_content ?? message.reasoning);
  const listed = [message.tool_calls, message.toolCalls, extra.tool_calls].map(itemsOf);
  const older = message.function_call ?? extra.function_call;
  const calls = listed.find(({ length }) => length > 0) ?? (older ? [older] : []);
  // A framework may give the same calls both as content blocks and in this list.
  if (calls.length === 0 || turn.calls.length > 0) return;
  turn.dialect ??= "openai-chat";
  for (const call of calls.map(fieldsOf)) {
    const inner = fieldsOf([call.function, call.custom].find(isObject) ?? call);
    const args = inner.arguments ?? inner.args ?? inner.input;
    addCall(turn, call.id ?? call.toolCallId, inner.name ?? inner.toolName ?? call.function, args);
  }
}

/** A message in the role `tool`, or the older `function`. */
export function readChatResult(turn: Turn, message: Fields): void {
  addResult(turn, message, {
    id: message.tool_call_id ?? message.toolCallId ?? message.id,
    name: message.name ?? message.toolName ?? message.function,
    value: message.content || (message.error ?? message.content),
    failed: message.isError ?? message.is_error ?? (isObject(message.error) || failedBy(message.status)),
  });
}

export const openAiChat: Dialect = {
  name: "openai-chat",
  title: "OpenAI Chat Completions",
  /** Only the first choice is followed. The others stay in the step's JSON. */
  reply({ choices }) {
    const choice = fieldsOf(itemsOf(choices)[0]);
    if (!Array.isArray(choices) || "delta" in choice) return null;
    const message = choice.message ?? { content: choice.text };
    return {
      items: [message],
      finish: fieldsOf(message).refusal ? "refusal" : (choice.finish_reason ?? choice.stop_reason),
    };
  },
  tokens: (usage) => knownTokens(countOf(usage.prompt_tokens), countOf(usage.completion_tokens)),
};
