import { countOf, countWith, type Fields, fieldsOf, itemsOf, sumOf } from "../loose";
import { addCall, addResult, addWords, failedBy, knownTokens, type Turn } from "../messages/turn";
import type { Dialect } from "./dialect";

function readPart(turn: Turn, part: Fields): boolean {
  const { toolUseId: id, name, input, content, status } = fieldsOf(part.toolUse ?? part.toolResult);
  if (part.toolUse) {
    addCall(turn, id, name, input);
  } else if (part.toolResult) {
    const blocks = itemsOf(content);
    const value = (blocks.length === 1 ? fieldsOf(blocks[0]).json : undefined) ?? content;
    addResult(turn, part, { id, value, failed: failedBy(status) });
  } else if (part.reasoningContent) {
    addWords(turn, "reasoning", fieldsOf(fieldsOf(part.reasoningContent).reasoningText).text);
  } else {
    return "cachePoint" in part;
  }
  return true;
}

export const bedrock: Dialect = {
  name: "bedrock",
  title: "Amazon Bedrock",
  logLine({ schemaType, modelId, input, output, errorCode }) {
    if (schemaType !== "ModelInvocationLog") return null;
    const [sent, got] = [fieldsOf(input), fieldsOf(output)];
    // A body is missing where it was too large for the log, and in fragments where it was streamed.
    const usage = {
      inputTokens: sent.inputTokenCount,
      cacheReadInputTokens: sent.cacheReadInputTokenCount,
      cacheWriteInputTokens: sent.cacheWriteInputTokenCount,
      outputTokens: got.outputTokenCount,
    };
    const body = got.outputBodyJson;
    const whole =
      "usage" in fieldsOf(body) ? body : { output: { message: { role: "assistant", content: body } }, usage };
    return {
      request: { modelId, messages: [], ...fieldsOf(sent.inputBodyJson) },
      reply: errorCode ? { error: errorCode } : whole,
    };
  },
  request: ({ messages, system, modelId }) =>
    messages && modelId ? { messages, instructions: system } : null,
  reply({ output, stopReason, metrics }) {
    const { message } = fieldsOf(output);
    return fieldsOf(message).role
      ? { items: [message], finish: stopReason, ms: fieldsOf(metrics).latencyMs }
      : null;
  },
  /** `inputTokens` leaves out the cache, unless the total shows otherwise. */
  tokens({
    inputTokens,
    outputTokens,
    totalTokens,
    cacheReadInputTokens: read,
    cacheWriteInputTokens: written,
  }) {
    const [input, output] = [countOf(inputTokens), countOf(outputTokens)];
    const included = sumOf(input, output) === totalTokens && (sumOf(read, written) ?? 0) <= (input ?? 0);
    return knownTokens(included ? input : countWith(input, read, written), output);
  },
  readPart,
};
