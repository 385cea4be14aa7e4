// Spans and observations carry messages in whichever dialect the application spoke, so one reader takes them all.
import { isObject } from "../../../engine/schema";
import { isAnthropicReply } from "../dialects/anthropic";
import type { ReplyParts } from "../dialects/dialect";
import { firstDialect } from "../dialects/list";
import { readChatFields, readChatResult } from "../dialects/openai-chat";
import { itemRole, readItem } from "../dialects/openai-responses";
import { unpack } from "../json-values";
import { asText, countOf, type Fields, fieldsOf, textOf } from "../loose";
import { readContent } from "./parts";
import { emptyTurn, type ReplyFacts, type Tokens, type Turn } from "./turn";

const roles = new Map<unknown, Turn["role"]>([
  ["system", "system"],
  ["developer", "system"],
  ["user", "user"],
  ["human", "user"],
  ["assistant", "assistant"],
  ["model", "assistant"],
  ["ai", "assistant"],
  ["tool", "tool"],
  ["function", "tool"],
  ["toolresult", "tool"],
  ["tool_result", "tool"],
  ["ipython", "tool"],
]);

function roleOf(message: Fields): Turn["role"] | null {
  if (typeof message.role === "string") {
    const role = roles.get(message.role.toLowerCase()) ?? "other";
    // Anthropic has no role for results, so its instrumentation gives them as the user's.
    return (role === "user" || role === "other") && (message.tool_call_id ?? message.toolCallId)
      ? "tool"
      : role;
  }
  return itemRole(message) ?? ("content" in message ? (roles.get(message.type) ?? null) : null);
}

export function isMessage(value: unknown): boolean {
  if (!isObject(value)) return false;
  if (roleOf(value) === null) return firstDialect((dialect) => dialect.unwrap?.(value)) !== null;
  return ["content", "parts", "tool_calls", "function_call", "type", "refusal"].some((key) => key in value);
}

export function readMessage(turn: Turn, item: unknown): void {
  turn.raw.push(item);
  if (!isObject(item)) readContent(turn, item);
  else if (item.role === undefined && itemRole(item)) readItem(turn, item);
  else if (turn.role === "tool") readToolMessage(turn, item);
  else {
    if (item.type === "message") turn.dialect = isAnthropicReply(item) ? "anthropic" : "openai-responses";
    readContent(turn, item.parts ?? item.content);
    readChatFields(turn, item);
  }
}

/** Its content is either the result itself, or parts that each hold one. */
function readToolMessage(turn: Turn, message: Fields): void {
  const content = message.parts ?? message.content;
  const inner = emptyTurn("tool");
  readContent(inner, content);
  if (inner.results.length > 0) turn.results = inner.results;
  else readChatResult(turn, { ...message, content });
}

function unwrapped(item: unknown): { item: unknown; dialect: string | null }[] {
  const own = firstDialect((dialect) => dialect.unwrap?.(fieldsOf(item)));
  return own ? own.found.map((each) => ({ item: each, dialect: own.name })) : [{ item, dialect: null }];
}

/** In Responses one model call is a row of items. Elsewhere a row shares a turn only if it shares an id. */
export function readTurns(items: readonly unknown[], asResponses: boolean = false): Turn[] {
  const joins = asResponses || items.some((item) => itemRole(fieldsOf(item)) !== null);
  const turns: Turn[] = [];
  for (const { item, dialect } of items.flatMap(unwrapped)) {
    const message = fieldsOf(item);
    const role = roleOf(message);
    const last = turns.at(-1);
    const sameReply = textOf(message.id) !== null && message.id === fieldsOf(last?.raw[0]).id;
    const continues = role === "assistant" && last?.role === role && (joins || sameReply);
    const turn = continues ? last : emptyTurn(role ?? "user");
    if (!continues) turns.push(turn);
    turn.dialect ??= dialect;
    if (role === null && isObject(item)) {
      turn.raw.push(item);
      turn.other.push(item);
    } else readMessage(turn, item);
    if (role === "other") turn.unknownRole = String(message.role);
  }
  return turns;
}

/** The messages of a request, which may be a whole body, a list, one message or plain text. */
export function readPrompt(packed: unknown): Turn[] {
  const request = unpack(packed);
  if (request === null || request === undefined) return [];
  if (Array.isArray(request)) return readTurns(request.flat());
  const body = fieldsOf(request);
  const own = firstDialect((dialect) => dialect.request?.(body));
  const { messages, instructions } = own?.found ?? {
    messages: body.messages ?? body.prompt ?? request,
    instructions: body.system ?? body.instructions,
  };
  const turns = readTurns([messages].flat(2), own?.name === "openai-responses");
  const all = instructions ? [...readTurns([{ role: "system", content: instructions }]), ...turns] : turns;
  if (all[0] && own) all[0].dialect ??= own.name;
  return all;
}

export function isReply(body: Fields): boolean {
  return firstDialect((dialect) => dialect.reply?.(body)) !== null;
}

export interface Reply extends ReplyFacts {
  turn: Turn;
  /** The server answered with an error in place of a reply. */
  failed: boolean;
}

/** A model's reply, which may be a whole body, a list of items, one message or plain text. */
export function readReply(packed: unknown): Reply {
  const value = unpack(packed);
  const body = fieldsOf(value);
  const turn = emptyTurn("assistant");
  const own = firstDialect((dialect) => dialect.reply?.(body));
  const { items, finish, usage, model, ms } = own?.found ?? looseReply(value);
  for (const { item } of items.flatMap(unwrapped)) readMessage(turn, item);
  turn.dialect = own?.name ?? turn.dialect;
  const error = body.error ? (textOf(fieldsOf(body.error).message) ?? asText(body.error)) : null;
  // Not a message after all, but the model's own JSON.
  if (items.length === 0 && error === null && !own && packed) turn.text = asText(packed);
  const facts = factsOf(body);
  return {
    turn,
    model: textOf(model) ?? facts.model,
    tokens: tokensOf(usage) ?? facts.tokens,
    ms: countOf(ms),
    fault: error ?? faultOf(finish),
    failed: error !== null,
  };
}

/** One message, a list of them, or one under `content`. */
function looseReply(value: unknown): ReplyParts {
  const { content } = fieldsOf(value);
  const given = Array.isArray(value) ? value : [isMessage(content) ? content : value];
  const items = given.filter((item) => isMessage(item) || "tool_calls" in fieldsOf(item));
  const last = fieldsOf(items.at(-1));
  return { items, finish: last.stop_reason ?? last.finish_reason };
}

/** What a body, or a message saved with its usage, says of the call. */
export function factsOf(body: Fields): ReplyFacts {
  return {
    model: textOf(body.model),
    tokens: tokensOf(body.usage ?? body.usage_metadata),
    ms: null,
    fault: faultOf(body.stop_reason ?? body.finish_reason),
  };
}

export function tokensOf(usage: unknown): Tokens | null {
  return isObject(usage) ? (firstDialect((dialect) => dialect.tokens?.(usage))?.found ?? null) : null;
}

export function faultOf(finish: unknown): string | null {
  const reason = textOf(finish)?.toLowerCase() ?? "";
  if (/^(length|max_(output_)?tokens|model_length|model_context_window_exceeded)$/.test(reason))
    return "The reply was cut off at the token limit.";
  return /^(refusal|content_filter(ed)?|guardrail_intervened|safety|recitation|blocklist|prohibited_content)$/.test(
    reason,
  )
    ? "The reply was refused or filtered."
    : null;
}
