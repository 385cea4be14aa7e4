// The REST API writes its fields in camel case, and the Python SDK in snake case.

import { countWith, type Fields, fieldsOf, itemsOf } from "../loose";
import { addCall, addResult, addWords, knownTokens, type Turn } from "../messages/turn";
import type { Dialect } from "./dialect";

function field(holder: unknown, name: string): unknown {
  const fields = fieldsOf(holder);
  return fields[name] ?? fields[name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)] ?? undefined;
}

function readPart(turn: Turn, part: Fields): boolean {
  const call = part.functionCall ?? part.function_call;
  const result = part.functionResponse ?? part.function_response;
  const code = part.executableCode ?? part.executable_code;
  const ran = part.codeExecutionResult ?? part.code_execution_result;
  const { id, name, args, response, outcome, output } = fieldsOf(call ?? result ?? ran);
  if (call) addCall(turn, id, name, args ?? {});
  else if (result) addResult(turn, part, { id, name, value: response });
  else if (code) addCall(turn, null, "code_execution", code);
  else if (ran)
    addResult(turn, part, {
      id: null,
      name: "code_execution",
      value: output,
      failed: outcome !== "OUTCOME_OK",
    });
  else if (part.thought && typeof part.text === "string") addWords(turn, "reasoning", part.text);
  else return false;
  return true;
}

export const gemini: Dialect = {
  name: "gemini",
  title: "Gemini",
  request(body) {
    if (!body.contents) return null;
    const system = field(body, "systemInstruction") ?? field(body.config, "systemInstruction");
    // A message with no role is the user's.
    const messages = [body.contents]
      .flat()
      .map((each) =>
        "parts" in fieldsOf(each) ? { ...fieldsOf(each), role: fieldsOf(each).role ?? "user" } : each,
      );
    return { messages, instructions: fieldsOf(system).parts ?? system };
  },
  reply(body) {
    const [candidate] = itemsOf(body.candidates);
    const { content } = fieldsOf(candidate);
    const finish =
      field(candidate, "finishReason") ?? field(body.promptFeedback ?? body.prompt_feedback, "blockReason");
    if (!fieldsOf(content).parts && finish === undefined) return null;
    return {
      items: content ? [content] : [],
      finish,
      usage: field(body, "usageMetadata"),
      model: field(body, "modelVersion"),
    };
  },
  /** The prompt's count includes the cache. Thoughts, and what built-in tools add to the prompt, are kept apart. */
  tokens(usage) {
    const given = (name: string): unknown => field(usage, `${name}TokenCount`);
    const input = countWith(given("prompt"), given("toolUsePrompt"));
    // A count of zero is left out.
    return knownTokens(
      input,
      countWith(given("candidates") ?? (input === null ? null : 0), given("thoughts")),
    );
  },
  readPart,
};
