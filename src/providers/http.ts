import type { Attempt } from "../engine/recording";
import { isObject } from "../engine/schema";
import { clip } from "../engine/words";

export interface Server {
  baseUrl: string;
  key: string | null;
  timeoutMs: number;
  mostAttempts: number;
  wait(ms: number): Promise<void>;
}

/** No further try can help: a bad key, address or request. */
export class ServerRefusal extends Error {}

/** Every try failed. */
export class Outage extends Error {
  constructor(
    message: string,
    readonly attempts: Attempt[],
  ) {
    super(message);
  }
}

export interface Exchange {
  status: number;
  body: unknown;
  /** The last try's time, from when it was sent. */
  ms: number;
  attempts: Attempt[];
}

const longestWaitMs = 300_000;

export function address(server: Server, path: string): string {
  const url = new URL(server.baseUrl);
  url.pathname = `${url.pathname.replace(/\/+$/, "")}/${path}`;
  return url.href;
}

/** Tries again only after a failure of the connection or the server, and keeps a note of each try. */
export async function send(server: Server, path: string, body?: unknown): Promise<Exchange> {
  const attempts: Attempt[] = [];
  while (true) {
    const { attempt, reply, retryAfter } = await tryOnce(server, path, body);
    attempts.push(attempt);
    if (attempt.status !== null && attempt.problem === undefined)
      return { status: attempt.status, body: reply, ms: attempt.ms, attempts };
    const delay = retryDelay(retryAfter) ?? 1000 * 2 ** (attempts.length - 1);
    const gaveUp = `${server.baseUrl} failed on try ${attempts.length} of ${server.mostAttempts}: ${attempt.problem}`;
    if (attempts.length >= server.mostAttempts) throw new Outage(gaveUp, attempts);
    if (delay > longestWaitMs)
      throw new Outage(`${gaveUp} It asks for a wait of ${Math.round(delay / 1000)} s.`, attempts);
    await server.wait(delay);
  }
}

async function tryOnce(
  server: Server,
  path: string,
  body: unknown,
): Promise<{ attempt: Attempt; reply?: unknown; retryAfter?: string | null }> {
  const started = performance.now();
  const ms = (): number => Math.round(performance.now() - started);
  try {
    const response = await fetch(address(server, path), {
      method: body === undefined ? "GET" : "POST",
      headers: {
        "content-type": "application/json",
        ...(server.key ? { authorization: `Bearer ${server.key}` } : {}),
      },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(server.timeoutMs),
      // The key goes to the address given and to no other.
      redirect: "manual",
    });
    const { status } = response;
    const reply = jsonOrText(await response.text());
    if (status !== 408 && status !== 429 && status < 500) return { attempt: { status, ms: ms() }, reply };
    const problem = `HTTP ${status}, ${serverWords(reply, server)}`;
    return { attempt: { status, ms: ms(), problem }, retryAfter: response.headers.get("retry-after") };
  } catch (error) {
    return { attempt: { status: null, ms: ms(), problem: connectionProblem(error, server) } };
  }
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function connectionProblem(error: unknown, { timeoutMs }: Server): string {
  if (error instanceof Error && error.name === "TimeoutError") return `no answer in ${timeoutMs / 1000} s.`;
  const code = error instanceof Error && isObject(error.cause) ? error.cause.code : undefined;
  return `no connection${typeof code === "string" ? ` (${code})` : ""}.`;
}

/** `Retry-After` is a number of seconds or a date. */
function retryDelay(header: string | null | undefined): number | null {
  if (!header) return null;
  const ms = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(ms) ? null : Math.max(0, ms);
}

/** A server's error message, without the key: some servers echo it. */
export function serverWords(body: unknown, { key }: Server): string {
  const error = isObject(body) ? (body.error ?? body) : body;
  const message = isObject(error) ? (error.message ?? error) : error;
  const text = typeof message === "string" ? message : JSON.stringify(message);
  return `"${clip((key ? text.replaceAll(key, "[key]") : text).replace(/\s+/g, " "), 300)}"`;
}
