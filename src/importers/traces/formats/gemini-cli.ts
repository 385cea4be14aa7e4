// A chat under ~/.gemini/tmp: one document, or a header and then a line whenever a message is added or changed.
import type { ImportedRun } from "../imported";
import { asText, countWith, type Fields, fieldsOf, itemsOf, textOf } from "../loose";
import { readContent } from "../messages/parts";
import { runOfTurns } from "../messages/transcript";
import { addCall, addResult, addWords, emptyTurn, knownTokens, notice, type Turn } from "../messages/turn";
import { sessionName, sessionsOf, type TraceFormat } from "./format";

function isHeader(row: Fields): boolean {
  return ("sessionId" in row && "projectHash" in row) || itemsOf(row.messages).some(isReply);
}

function isReply(message: unknown): boolean {
  return fieldsOf(message).type === "gemini";
}

function addToolCall(turn: Turn, call: Fields): void {
  const { id, name, args, status, result } = call;
  addCall(turn, id, name, args);
  const given = emptyTurn("tool");
  readContent(given, result);
  const failed = status === "success" ? false : status === "error" || status === "cancelled" || null;
  const response = given.results[0]?.value;
  const { output, error } = fieldsOf(response);
  const value = (failed === null ? response : (error ?? output ?? response)) ?? result ?? call.resultDisplay;
  if (failed !== null || value) addResult(turn, call, { id, name, value, failed });
}

function turnOf(message: Fields): Turn {
  const { type, content, toolCalls, thoughts, model } = message;
  const turn: Turn = { ...emptyTurn(type === "user" ? "user" : "assistant"), raw: [message] };
  readContent(turn, content);
  if (type === "user") return turn;
  if (type === "error") return notice("Reports an error", turn.text, message);
  if (type === "info" || type === "warning") return notice("Notes", turn.text, message);
  if (type !== "gemini") return { ...turn, role: "other", unknownRole: asText(type) };
  for (const thought of itemsOf(thoughts)) addWords(turn, "reasoning", fieldsOf(thought).description);
  if (itemsOf(toolCalls).length > 0) turn.calls = [];
  for (const call of itemsOf(toolCalls)) addToolCall(turn, fieldsOf(call));
  // The input includes the cache. Thoughts, and what built-in tools add to the prompt, are kept apart.
  const used = fieldsOf(message.tokens);
  const tokens = knownTokens(countWith(used.input, used.tool), countWith(used.output, used.thoughts));
  return { ...turn, facts: { model: textOf(model), tokens, ms: null, fault: null } };
}

function runOf(rows: readonly Fields[]): ImportedRun {
  // A message that is written again keeps its place. One that was rewound was still paid for.
  const turns = new Map<unknown, Turn>();
  for (const row of rows) {
    if ("$rewindTo" in row) turns.set(row, notice("Rewinds the chat to an earlier message", null, row));
    const messages =
      "type" in row ? [row] : itemsOf(row.messages ?? fieldsOf(row.$set).messages).map(fieldsOf);
    for (const message of messages) turns.set(message.id ?? message, turnOf(message));
  }
  // Newer versions give each result again, as a message of the user's.
  const answered = new Set(
    [...turns.values()]
      .flatMap(({ role, results }) => (role === "assistant" ? results : []))
      .map(({ id }) => id),
  );
  for (const turn of turns.values())
    if (turn.role === "user") turn.results = turn.results.filter(({ id }) => !answered.has(id));
  return runOfTurns("gemini-cli", sessionName(rows[0]?.sessionId), [...turns.values()]);
}

export const geminiCli: TraceFormat = {
  titles: { "gemini-cli": "Gemini CLI" },
  recognises: (row) => isHeader(row) || isReply(row),
  alsoTakes: (row) =>
    "$set" in row || "$rewindTo" in row || ("type" in row && "content" in row && "timestamp" in row),
  read: (records) =>
    sessionsOf(records, isHeader).flatMap((rows) =>
      // Whole documents in a row are a chat each.
      rows.every((row) => "messages" in row) ? rows.map((row) => runOf([row])) : runOf(rows),
    ),
};
