// A rollout under ~/.codex/sessions. Its items are the Responses API's, and its events mostly repeat them.
import { isObject } from "../../../engine/schema";
import { itemRole } from "../dialects/openai-responses";
import type { ImportedRun } from "../imported";
import { canonical, type Fields, fieldsOf, textOf } from "../loose";
import { readMessage, readTurns, tokensOf } from "../messages/messages";
import { runOfTurns } from "../messages/transcript";
import { emptyTurn, notice, type Tokens, type Turn } from "../messages/turn";
import { sessionName, sessionsOf, type TraceFormat } from "./format";

const addedByCodex =
  /^\s*(<(environment_context|user_instructions|turn_aborted|skill)>|# AGENTS\.md instructions)/;
const toolFailure =
  /^(apply_patch verification failed|\w+ failed[: ]|execution error|aborted by user|unsupported call|(exec command|patch) rejected)/;

/** Whether the call that an event ends has failed, where the event says. */
function failureIn({ type, exit_code: code, success, result }: Fields): boolean | undefined {
  if (type === "exec_command_end" && typeof code === "number") return code !== 0;
  if (type === "patch_apply_end") return success === false;
  if (type === "mcp_tool_call_end")
    return "Err" in fieldsOf(result) || fieldsOf(fieldsOf(result).Ok).isError === true;
  return undefined;
}

class Rollout {
  readonly turns: Turn[] = [];
  /** Counts that go with no reply in the file, such as a compaction's. */
  readonly spare: Tokens[] = [];
  readonly failures = new Map<unknown, boolean>();
  #model: string | null = null;
  /** The latest reply, and whether more items may join it. */
  #reply: Turn | null = null;
  #open = false;
  /** Older versions write a call's count before its items, and each result straight after its call. */
  #countsLead = false;
  #total: Tokens | null = null;
  #last = "";

  add(row: Fields): void {
    const payload = fieldsOf(row.payload);
    if (row.type === "turn_context") this.#model = textOf(payload.model) ?? this.#model;
    else if (row.type === "response_item") this.#addItem(payload);
    else if (row.type === "token_usage_record") this.#addCount(tokensOf(payload.usage));
    else if (row.type === "compacted") this.#addNotice("Compacts the history", payload.message, row);
    else if (payload.type === "token_count") this.#addRunningCount(fieldsOf(payload.info ?? payload));
    else if (payload.type === "error") this.#addNotice("Reports an error", payload.message, row);
    const failed = failureIn(payload);
    if (failed !== undefined) this.failures.set(payload.call_id, failed);
  }

  #addNotice(opening: string, text: unknown, row: Fields): void {
    this.turns.push(notice(opening, text, row));
    this.#open = false;
  }

  #addItem(item: Fields): void {
    if (item.type === "ghost_snapshot") return;
    if ((item.role ?? itemRole(item)) === "assistant") {
      readMessage(this.#open && this.#reply ? this.#reply : this.#startReply(), item);
      return;
    }
    for (const turn of readTurns([item])) {
      this.turns.push(
        addedByCodex.test(turn.text) ? { ...turn, role: "other", opening: "Adds to the prompt" } : turn,
      );
      if (turn.role !== "tool" || !this.#countsLead) this.#open = false;
    }
  }

  #startReply(): Turn {
    const tokens = this.#countsLead ? (this.spare.pop() ?? null) : null;
    this.#reply = { ...emptyTurn("assistant"), facts: { model: this.#model, tokens, ms: null, fault: null } };
    this.#open = true;
    this.#last = "";
    this.turns.push(this.#reply);
    return this.#reply;
  }

  /** The event is repeated, with the same total, whenever the rate limits change. */
  #addRunningCount(info: Fields): void {
    const [before, total] = [this.#total, tokensOf(info.total_token_usage)];
    if (total && canonical(total) === canonical(before)) return;
    this.#total = total ?? before;
    const since = (side: keyof Tokens): number => (total?.[side] ?? 0) - (before?.[side] ?? 0);
    this.#addCount(
      tokensOf(info.last_token_usage ?? info) ??
        (total && { input: since("input"), output: since("output") }),
    );
  }

  #addCount(tokens: Tokens | null): void {
    // Newer versions give each count both as a record and as an event.
    if (!tokens || !(tokens.input || tokens.output) || canonical(tokens) === this.#last) return;
    this.#last = canonical(tokens);
    this.#open = false;
    const facts = this.#reply?.facts;
    if (!facts) this.#countsLead = true;
    if (facts?.tokens === null) facts.tokens = tokens;
    else this.spare.push(tokens);
  }
}

function runOf(rows: readonly Fields[]): ImportedRun {
  const rollout = new Rollout();
  for (const row of rows) rollout.add(row);
  for (const result of rollout.turns.flatMap(({ results }) => results))
    result.failed =
      rollout.failures.get(result.id) ?? (toolFailure.test(textOf(result.value) ?? "") || result.failed);
  const id = fieldsOf(rows.find(({ type }) => type === "session_meta")?.payload).id;
  return { ...runOfTurns("codex", sessionName(id), rollout.turns), pooled: rollout.spare };
}

export const codex: TraceFormat = {
  titles: { codex: "Codex" },
  recognises: ({ type, payload }) =>
    (type === "session_meta" || type === "response_item") && isObject(payload),
  alsoTakes: ({ type, payload }) => typeof type === "string" && isObject(payload),
  read: (records) => sessionsOf(records, ({ type }) => type === "session_meta").map(runOf),
};
