import { anthropic } from "./anthropic";
import { chat } from "./chat";
import { Client, type ClientOptions } from "./client";
import type { Server } from "./http";
import type { Protocol } from "./protocol";
import { responses } from "./responses";
import { checkExtra } from "./tuning";

export const apis = ["chat", "responses", "anthropic"] as const;
export type Api = (typeof apis)[number];

export const protocols: Record<Api, Protocol> = { chat, responses, anthropic };

export interface Endpoint {
  api: Api;
  baseUrl: string;
  model: string;
  key?: string | null;
}

export type Manner = Partial<
  Pick<Server, "timeoutMs" | "mostAttempts" | "wait" | "keyAdvice" | "fetch"> & Omit<ClientOptions, "model">
>;

/** Long enough for an 8B model to read a first prompt on one core. */
export const defaultTimeoutMs = 1_200_000;

/** Ends early when the call is stopped. */
function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resume) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resume();
    };
    const timer = setTimeout(end, ms);
    signal?.addEventListener("abort", end);
  });
}

/** A live `Model`, in Node or in a browser. Nothing is sent until it is asked something. */
export function connect({ api, baseUrl, model, key = null }: Endpoint, manner: Manner = {}): Client {
  const { timeoutMs = defaultTimeoutMs, mostAttempts = 4, wait = sleep, keyAdvice, fetch, seed = 1 } = manner;
  checkExtra(manner.extra ?? {});
  const server = { baseUrl, key, timeoutMs, mostAttempts, wait, keyAdvice, fetch };
  return new Client(protocols[api], server, { ...manner, model, seed });
}
