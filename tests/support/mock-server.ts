import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const route = JSON.stringify({ summary: "test", path: "safety", order_id: null, item: null });

export function completion(message = { content: route }, more = {}) {
  return {
    body: {
      choices: [{ message, finish_reason: "stop", ...more }],
      usage: { prompt_tokens: 1000, completion_tokens: 20 },
    },
  };
}

/** A Chat Completions server on loopback. `answer` gets each body and its number, from 1. */
export async function mockServer(answer = () => completion(), { key, models = ["mock"] } = {}) {
  const seen = { bodies: [], inFlight: 0, mostInFlight: 0 };
  const server = createServer(async (request, response) => {
    const send = ({ status = 200, headers = {}, body = {} }) =>
      response.writeHead(status, headers).end(JSON.stringify(body));
    if (key && request.headers.authorization !== `Bearer ${key}`) return send({ status: 401 });
    if (request.url === "/v1/models") return send({ body: { data: models.map((id) => ({ id })) } });
    if (request.url !== "/v1/chat/completions") return send({ status: 404 });
    const body = await json(request);
    seen.bodies.push(body);
    seen.inFlight += 1;
    seen.mostInFlight = Math.max(seen.mostInFlight, seen.inFlight);
    const reply = await answer(body, seen.bodies.length);
    seen.inFlight -= 1;
    send(reply);
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}/v1`, seen, close };
}
