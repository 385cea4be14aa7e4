import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { isLoopback } from "../../diagnose";
import { listen, type Served } from "../listen";
import { pathOf } from "./exchange";
import { failure, type Relay } from "./relay";
import { secretsIn } from "./secrets";
import { forward, headersFor, type Upstream } from "./upstream";

export interface ProxyOptions {
  port: number;
  /** Without one, it only replays. */
  upstream?: Upstream;
  /** The web pages that may call it, such as http://localhost:5173. */
  origins?: readonly string[];
}

const largestRequestMegabytes = 64;

/** Serves a relay on loopback. Its `url` is the base address to give an app. */
export async function startProxy(relay: Relay, options: ProxyOptions): Promise<Served> {
  const server = createServer((request, response) => {
    respond(request, relay, options)
      .catch((error: unknown) =>
        failure(502, "proxy_error", error instanceof Error ? error.message : String(error)),
      )
      .then((answer) => write(answer, response, corsHeaders(request, options)))
      // The app has gone, or the upstream's stream broke. Either way the app must not take half for the whole.
      .catch(() => response.destroy());
  });
  return listen(server, options.port, "127.0.0.1", "/v1");
}

async function respond(
  request: IncomingMessage,
  relay: Relay,
  { upstream, origins = [] }: ProxyOptions,
): Promise<Response> {
  const refusal = whyRefused(request, origins);
  if (refusal) return failure(403, "forbidden", refusal);
  const { method = "GET" } = request;
  if (method === "OPTIONS") return new Response(null, { status: 204 });
  const body = await readBody(request);
  if (body === null)
    return failure(
      413,
      "request_too_large",
      `The request is over the limit of ${largestRequestMegabytes} MB.`,
    );
  const url = new URL(request.url ?? "/", "http://127.0.0.1");
  const fromApp = new Headers(
    Object.entries(request.headers).map(([name, value]): [string, string] => [name, String(value)]),
  );
  const headers = upstream ? headersFor(upstream, fromApp) : fromApp;
  return relay.answer({
    method,
    path: pathOf(url),
    body,
    secrets: [...new Set([...secretsIn(fromApp, url), ...secretsIn(headers, url)])],
    toRecord: "--upstream",
    forward: upstream && (() => forward(upstream, url, { method, headers, body })),
  });
}

/** Any page that the user has open can send to loopback, and could spend their key or read their prompts. */
function whyRefused({ headers }: IncomingMessage, origins: readonly string[]): string | null {
  const { host, origin } = headers;
  // A page can have its own name point at loopback, and then sends no origin.
  if (!URL.canParse(`http://${host}`) || !isLoopback(`http://${host}`))
    return "The proxy answers only to 127.0.0.1 and localhost.";
  const fromPage = origin !== undefined || (headers["sec-fetch-site"] ?? "none") !== "none";
  if (!fromPage || origins.includes(origin ?? "")) return null;
  return "The proxy answers a web page only if --allow-origin names its origin.";
}

function corsHeaders({ headers }: IncomingMessage, { origins = [] }: ProxyOptions): Record<string, string> {
  if (!headers.origin || !origins.includes(headers.origin)) return {};
  return {
    "access-control-allow-origin": headers.origin,
    "access-control-allow-headers": headers["access-control-request-headers"] ?? "",
    "access-control-expose-headers": "*",
    vary: "origin",
  };
}

/** Null if it is too large. The rest is still drained, or the app would see a broken connection and no reason. */
async function readBody(request: AsyncIterable<Buffer>): Promise<string | null> {
  const chunks: Buffer[] = [];
  let room = largestRequestMegabytes * 1024 * 1024;
  for await (const chunk of request) {
    room -= chunk.length;
    if (room >= 0) chunks.push(chunk);
  }
  return room < 0 ? null : Buffer.concat(chunks).toString();
}

async function write(
  answer: Response,
  response: ServerResponse,
  cors: Record<string, string>,
): Promise<void> {
  response.writeHead(answer.status, { ...Object.fromEntries(answer.headers), ...cors });
  if (answer.body) await pipeline(answer.body, response);
  else response.end();
}
