// A session under ~/.pi/agent/sessions. Every branch of it was paid for, so all are read, in the file's order.
import { isObject } from "../../../engine/schema";
import { asText, countOf, countWith, type Fields, fieldsOf, textOf } from "../loose";
import { faultOf, readTurns } from "../messages/messages";
import { runOfTurns } from "../messages/transcript";
import { knownTokens, notice, type ReplyFacts, type Turn } from "../messages/turn";
import { sessionName, sessionsOf, type TraceFormat } from "./format";

function isHeader(row: Fields): boolean {
  return row.type === "session" && "id" in row && "cwd" in row;
}

function factsOf({ usage, model, stopReason, errorMessage }: Fields): ReplyFacts {
  const { input, output, cacheRead, cacheWrite } = fieldsOf(usage);
  const stopped = stopReason === "error" || stopReason === "aborted";
  const read = countWith(input, cacheRead, cacheWrite);
  return {
    model: textOf(model),
    // A call that was never counted has zeros.
    tokens: read || output ? knownTokens(read, countOf(output)) : null,
    ms: null,
    fault: stopped ? (textOf(errorMessage) ?? "The request was stopped.") : faultOf(stopReason),
  };
}

function turnsOf(entry: Fields): Turn[] {
  if (entry.type === "compaction") return [notice("Compacts the history", entry.summary, entry)];
  if (entry.type === "branch_summary") return [notice("Leaves a branch", entry.summary, entry)];
  if (entry.type !== "message" && entry.type !== "custom_message") return [];
  const message = fieldsOf(entry.message ?? entry);
  const { role = "custom", command, output } = message;
  if (role === "bashExecution")
    return [notice("Runs the person's own command", [command, output].map(asText).join("\n"), entry)];
  const added = role === "custom" || role === "hookMessage";
  return readTurns([added ? { ...message, role: "user" } : message]).map((turn) => ({
    ...turn,
    raw: [entry],
    ...(added && { role: "other", opening: "Adds to the prompt" }),
    ...(role === "assistant" && { facts: factsOf(message) }),
  }));
}

export const pi: TraceFormat = {
  titles: { pi: "pi" },
  recognises: (row) =>
    isHeader(row) || (row.type === "message" && isObject(row.message) && "stopReason" in row.message),
  alsoTakes: (row) => typeof row.type === "string" && "timestamp" in row,
  read: (records) =>
    sessionsOf(records, isHeader).map((rows) =>
      runOfTurns("pi", sessionName(rows.find(isHeader)?.id), rows.flatMap(turnsOf)),
    ),
};
