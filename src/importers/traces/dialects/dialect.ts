import type { Fields } from "../loose";
import type { Tokens, Turn } from "../messages/turn";

export interface RequestParts {
  messages: unknown;
  instructions?: unknown;
}

export interface ReplyParts {
  /** The messages or items that make up the reply. */
  items: readonly unknown[];
  finish: unknown;
  /** Each is needed only where it is not the body's `usage` or `model`. */
  usage?: unknown;
  model?: unknown;
  ms?: unknown;
}

/**
 * How one provider or SDK writes messages. They turn up in logs and inside other formats' spans alike.
 * Each hook declines what is not its own. To add one, write its file in this folder and name it in `list.ts`.
 */
export interface Dialect {
  /** What `inspect --json` gives as the `format`. */
  name: string;
  title: string;
  /** A line of the provider's own log. */
  logLine?(row: Fields): { request: unknown; reply: unknown } | null;
  request?(body: Fields): RequestParts | null;
  reply?(body: Fields): ReplyParts | null;
  tokens?(usage: Fields): Tokens | null;
  /** A message of its own shape, as one or more ordinary ones. */
  unwrap?(message: Fields): Fields[] | null;
  /** Adds one part of a message's content to the turn. */
  readPart?(turn: Turn, part: Fields): boolean;
}
