import { isObject } from "../../../engine/schema";
import type { ImportedRun } from "../imported";
import { type Fields, fieldsOf, textOf } from "../loose";
import { History } from "./history";
import { factsOf, isMessage, type Reply, readPrompt, readReply } from "./messages";
import type { Exchange, Saved } from "./saved";
import { Histories, type LoggedCall, splitLog, spoken } from "./threads";
import { promptOf, replyStep, runOfTurns, Transcript } from "./transcript";
import type { Turn } from "./turn";

/** The format of a run whose messages are plain text, which is the same in most dialects. */
const unlabelled = "";

function dialectOf(turns: readonly Turn[]): string {
  return turns.find(({ dialect }) => dialect !== null)?.dialect ?? unlabelled;
}

function nameOf(row: Fields): string | null {
  const keys = ["id", "custom_id", "conversation_id", "session_id", "task_id", "trial"];
  const named = keys.filter((key) => textOf(row[key]) !== null).map((key) => `${key} ${row[key]}`);
  return named.length > 0 ? named.join(", ") : null;
}

interface Conversation {
  turns: Turn[];
  row: Fields;
  /** It names its model, or is Gemini's, whose model is in the address. So it may be a line of a log. */
  isRequest: boolean;
}

/** In a log of requests alone, each conversation's last request holds all of it. */
function withoutRepeats(all: readonly Conversation[]): Conversation[] {
  const histories = new Histories<number>();
  const kept: Conversation[] = [];
  for (const each of all) {
    const path = each.isRequest ? histories.walk(spoken(each.turns)) : [];
    const earlier = path.slice(0, -1).findLast(({ waiting }) => waiting.length > 0);
    const place = earlier?.waiting.pop() ?? kept.length;
    kept[place] = each;
    if (each.turns.at(-1)?.role !== "assistant") path.at(-1)?.waiting.push(place);
  }
  return kept;
}

interface ReadExchange extends LoggedCall {
  answer: Reply | null;
  raw: unknown;
}

function readExchange({ request, reply: raw, row }: Exchange): ReadExchange {
  const { model, modelId, conversation, previous_response_id: after } = fieldsOf(request);
  const answer = raw === undefined ? null : readReply(raw);
  return {
    prompt: readPrompt(request),
    reply: answer?.failed === false ? answer.turn : null,
    conversation: textOf(row.conversation_id ?? row.thread_id ?? fieldsOf(conversation).id ?? conversation),
    id: textOf(fieldsOf(raw).id),
    after: textOf(after),
    answer: answer && { ...answer, model: answer.model ?? textOf(model ?? modelId) },
    raw,
  };
}

function logRun(exchanges: readonly ReadExchange[], name: string | null): ImportedRun {
  const transcript = new Transcript();
  const history = new History();
  let format = unlabelled;
  for (const { prompt, reply, after, answer, raw } of exchanges) {
    // Replies in the first request's history came before the log. Later ones are calls that it missed.
    transcript.addConversation(history.news(prompt, reply, after ?? ""), transcript.steps.length > 0);
    format ||= answer?.turn.dialect ?? dialectOf(prompt);
    if (!answer) continue;
    const metered = !answer.failed || answer.tokens !== null;
    transcript.addReply(replyStep(answer.turn, answer, { prompt: promptOf(prompt), metered, raw }));
  }
  return transcript.toRun(format, name);
}

/** Each conversation is a run, whether it is saved whole, spread over a log, or a message to a line. */
export function readSaved(records: readonly Saved[]): ImportedRun[] {
  const whole: Conversation[] = [];
  const batch: ImportedRun[] = [];
  const log: ReadExchange[] = [];
  const loose: unknown[] = [];
  const hasLoose = records.some(({ kind }) => kind === "message");
  let asked: Fields | undefined;
  for (const [index, record] of records.entries()) {
    const next = records[index + 1];
    if (record.kind === "message") {
      loose.push(record.message);
    } else if (record.kind === "conversation") {
      const { body, row } = record;
      if (next?.kind === "exchange" && !next.request && next.name === null) asked = body;
      else
        whole.push({
          turns: readPrompt(body),
          row,
          isRequest: (body.model ?? body.modelId ?? body.contents) !== undefined,
        });
    } else if (record.name !== null) {
      batch.push(logRun([readExchange(record)], record.name));
    } else if (hasLoose && !record.request && isObject(record.reply) && isMessage(record.reply)) {
      // Anthropic's replies are themselves messages, and get saved among the others.
      loose.push(record.reply);
    } else {
      log.push(readExchange({ ...record, request: record.request ?? asked }));
      asked = undefined;
    }
  }
  if (loose.length > 0) whole.push({ turns: readPrompt(loose), row: {}, isRequest: false });
  const runs = [
    // Usage beside the messages is for the whole conversation.
    ...withoutRepeats(whole).map(({ turns, row }) =>
      runOfTurns(dialectOf(turns), nameOf(row), turns, factsOf(row).tokens),
    ),
    ...batch,
    ...splitLog(log).map((calls) => logRun(calls, calls[0]?.conversation ?? null)),
  ];
  const usual = runs.find(({ format }) => format !== unlabelled)?.format ?? "openai-chat";
  return runs.map((run) => ({ ...run, format: run.format || usual }));
}
