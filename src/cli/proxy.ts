import { existsSync } from "node:fs";
import { Command, InvalidArgumentError } from "commander";
import { InputError } from "../engine/input-error";
import { count } from "../engine/words";
import { defaultTimeoutMs } from "../providers/connect";
import { isLoopback } from "../providers/diagnose";
import { longestTimerMs } from "../providers/http";
import { lock } from "../providers/node/lock";
import { type Outcome, Relay } from "../providers/node/proxy/relay";
import { startProxy } from "../providers/node/proxy/server";
import type { Upstream } from "../providers/node/proxy/upstream";
import { requireWritable } from "../providers/node/writable";
import { readKey, requireAddress } from "./endpoint";
import { portNumber, positiveNumber } from "./options";
import { print, warn } from "./output";

interface Options {
  recording: string;
  port: number;
  upstream?: string;
  allowOrigin?: string[];
  keyEnv?: string;
  timeout: number;
}

function addOrigin(text: string, others: string[] = []): string[] {
  if (!/^https?:\/\/[^*]+$/i.test(text) || !URL.canParse(text))
    throw new InvalidArgumentError("It must be one page's origin, such as http://localhost:5173.");
  return [...others, new URL(text).origin];
}

export const proxyCommand: Command = new Command("proxy")
  .description("stand between any app and its model server: record its calls once, then replay them")
  .requiredOption("--recording <file>", "the JSON Lines file of calls")
  .option("--port <n>", "0 takes any free one", portNumber, 4322)
  .option("--upstream <url>", "pass on and store what the file lacks, such as http://127.0.0.1:8080/v1")
  .option("--allow-origin <origin>", "answer web pages from this origin; may be repeated", addOrigin)
  .option("--key-env <name>", "send the key in this environment variable, in place of the app's")
  .option(
    "--timeout <seconds>",
    "how long to wait for one reply from the upstream",
    positiveNumber,
    defaultTimeoutMs / 1000,
  )
  .action(proxy);

async function proxy(options: Options): Promise<void> {
  const { recording, port, allowOrigin: origins } = options;
  const upstream = upstreamFrom(options);
  if (!upstream && !existsSync(recording))
    throw new InputError(`${recording}: there is no such file. To record it, add --upstream URL.`);
  if (upstream) {
    requireWritable(recording, { makeFolder: true });
    process.once("exit", lock(recording));
  }
  const tally: Record<Outcome["kind"], number> = { replayed: 0, recorded: 0, "not stored": 0, missed: 0 };
  const relay = new Relay(recording, upstream ? "record" : "replay", ({ kind, message }) => {
    tally[kind] += 1;
    if (kind !== "replayed") warn(`${kind}: ${message}`);
  });
  const { url } = await startProxy(relay, { port, upstream, origins });
  for (const signal of ["SIGINT", "SIGTERM"])
    process.once(signal, () => {
      print(
        `${Object.entries(tally)
          .map(([kind, calls]) => `${calls} ${kind}`)
          .join(", ")}.`,
      );
      // An app may catch a miss and carry on, and its tests then pass for the wrong reason.
      process.exit(tally.missed > 0 ? 1 : 0);
    });
  print(
    `The proxy is at ${url}`,
    `${recording} holds ${count(relay.size, "call")}. ${upstream ? `Others go to ${upstream.baseUrl}, and are stored.` : "Any other is refused."}`,
    "Press Ctrl+C to stop.",
  );
}

function upstreamFrom({ upstream: baseUrl, port, keyEnv, timeout }: Options): Upstream | undefined {
  if (baseUrl === undefined) return undefined;
  requireAddress("--upstream", baseUrl);
  if (isLoopback(baseUrl) && new URL(baseUrl).port === String(port))
    throw new InputError("--upstream is the proxy's own address. Give the model server's.");
  const timeoutMs = Math.min(Math.ceil(timeout * 1000), longestTimerMs);
  return { baseUrl, key: readKey(keyEnv), replacesKey: keyEnv !== undefined, timeoutMs };
}
