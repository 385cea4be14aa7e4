import { unpack } from "../json-values";
import { asText, fieldsOf, textOf } from "../loose";

export interface Call {
  /** May be empty, and may repeat within a run. */
  id: string;
  name: string;
  /** Parsed where they are JSON, and undefined where the file does not record them. */
  args: unknown;
}

export interface Result {
  id: string;
  name: string | null;
  value: unknown;
  /** Null where the format has no way to say. */
  failed: boolean | null;
  raw: unknown;
}

/** Null is unknown. The input count includes cached tokens. */
export interface Tokens {
  input: number | null;
  output: number | null;
}

export function knownTokens(input: number | null, output: number | null): Tokens | null {
  return input === null && output === null ? null : { input, output };
}

/** What a provider says about a reply, beside the reply itself. */
export interface ReplyFacts {
  model: string | null;
  tokens: Tokens | null;
  ms: number | null;
  /** Why the reply is missing or incomplete. */
  fault: string | null;
}

/** One message, in no provider's dialect. */
export interface Turn {
  /** "other" is a notice from the program that kept the log, or a message in a role that is not known. */
  role: "system" | "user" | "assistant" | "tool" | "other";
  /** How its step's sentence opens, where the role does not say. */
  opening?: string;
  unknownRole?: string;
  text: string;
  reasoning: string;
  calls: Call[];
  results: Result[];
  /** Images, files and blocks of unknown types, as the file has them. */
  other: unknown[];
  /** The dialect that something in the message gave away. */
  dialect: string | null;
  raw: unknown[];
  /** What the format says of a reply, where the message itself does not. */
  facts?: ReplyFacts;
  /** A subagent's messages are no part of the main agent's prompt. */
  thread?: string;
}

export function emptyTurn(role: Turn["role"]): Turn {
  return { role, text: "", reasoning: "", calls: [], results: [], other: [], dialect: null, raw: [] };
}

export function notice(opening: string, text: unknown, raw: unknown): Turn {
  return { ...emptyTurn("other"), opening, text: asText(text ?? ""), raw: [raw] };
}

export function addWords(turn: Turn, field: "text" | "reasoning", words: unknown): void {
  const text = textOf(words);
  if (text !== null) turn[field] = turn[field] === "" ? text : `${turn[field]}\n\n${text}`;
}

export function addCall(turn: Turn, id: unknown, name: unknown, args: unknown): void {
  turn.calls.push({ id: textOf(id) ?? "", name: textOf(name) ?? "(unnamed)", args: argumentsOf(args) });
}

/** Some servers send empty text for a call with no arguments. */
export function argumentsOf(args: unknown): unknown {
  return args === "" ? {} : (unpack(args) ?? undefined);
}

interface ResultParts {
  id: unknown;
  name?: unknown;
  value: unknown;
  failed?: unknown;
}

/** What a format's own `status` of a result says, if anything. */
export function failedBy(status: unknown): boolean | null {
  return status === "error" ? true : status === "success" ? false : null;
}

export function addResult(turn: Turn, raw: unknown, { id, name, value, failed }: ResultParts): void {
  turn.results.push({
    id: textOf(id) ?? "",
    name: textOf(name),
    value: plainResult(value),
    failed: typeof failed === "boolean" ? failed : null,
    raw,
  });
}

/** A result that is only text blocks is its text. */
export function plainResult(value: unknown): unknown {
  if (!Array.isArray(value) || value.length === 0) return value;
  const texts = value.map((block) => {
    const { type = "text", text } = fieldsOf(block);
    const isBlock = "type" in fieldsOf(block) || Object.keys(fieldsOf(block)).length === 1;
    return isBlock && typeof type === "string" && type.endsWith("text") ? textOf(text) : null;
  });
  return texts.includes(null) ? value : texts.join("\n\n");
}

/** Characters of text, arguments and results. */
export function sizeOf({ text, calls, results }: Turn): number {
  let size = text.length;
  for (const { name, args } of calls) size += name.length + asText(args).length;
  for (const { value } of results) size += asText(value).length;
  return size;
}
