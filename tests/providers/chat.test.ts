import { expect, test } from "vitest";
import { chat } from "../../src/providers/chat";
import { Client } from "../../src/providers/client";
import { completion, mockServer } from "../support/mock-server";

const request = { messages: [{ role: "user", content: "Hello" }], temperature: 0.3, maxTokens: 9 };

async function ask(replies, change = {}, settings = {}) {
  const { url, seen } = await mockServer((_body, number) => replies[number - 1] ?? new Promise(() => {}));
  const waits = [];
  const server = {
    baseUrl: url,
    key: "sk-secret",
    timeoutMs: 30_000,
    mostAttempts: 3,
    wait: async (ms) => void waits.push(ms),
    ...settings,
  };
  const client = new Client(chat, server, { model: "mock", seed: 1 });
  const result = await client.complete({ ...request, ...change }).catch((error) => ({ error }));
  return { ...result, waits, bodies: seen.bodies };
}

test("Retry-After is honoured, and the wait doubles without it", async () => {
  const { waits, attempts } = await ask([
    { status: 429, headers: { "retry-after": "7" } },
    { status: 500 },
    completion(),
  ]);
  expect(waits).toEqual([7000, 2000]);
  expect(attempts.map(({ status }) => status)).toEqual([429, 500, 200]);
});

test("Retry-After may be a date, and a wait of hours is an outage", async () => {
  const after = (ms) => ({
    status: 429,
    headers: { "retry-after": new Date(Date.now() + ms).toUTCString() },
  });
  expect((await ask([after(-5000), completion()])).waits).toEqual([0]);
  expect((await ask([after(7_200_000)])).error.message).toContain("asks for a wait");
});

test("tries are bounded, and an echoed key is scrubbed", async () => {
  const busy = { status: 529, body: { error: { message: "sk-secret is overloaded" } } };
  const { error, bodies } = await ask([busy, busy, busy, completion()]);
  expect(bodies).toHaveLength(3);
  expect(JSON.stringify([error.message, error.attempts])).not.toContain("sk-secret");
});

test("a silent server times out", async () => {
  expect((await ask([], {}, { timeoutMs: 20, mostAttempts: 1 })).error.message).toContain("no answer in");
});

test.each([
  [completion({ content: "Half a" }, { finish_reason: "length" }), { finish: "length", text: "Half a" }],
  [completion({ content: null, refusal: "No." }), { finish: "refusal", text: "No." }],
  [{ body: { choices: [{ message: { content: "x" } }] } }, { usage: null }],
])("a poor reply stands, and is not asked for again (%#)", async (reply, expected) => {
  const { answer, bodies } = await ask([reply]);
  expect(answer.reply).toMatchObject(expected);
  expect(bodies).toHaveLength(1);
});

test("a prompt that is too long is recorded as an error; another bad request ends the recording", async () => {
  const rejected = (message) => ask([{ status: 400, body: { error: { message } } }]);
  expect((await rejected("the request exceeds the available context size")).answer.kind).toBe("error");
  expect((await rejected("json_schema is not supported")).error.message).toContain(
    "json_schema is not supported",
  );
});

test("tool calls go both ways", async () => {
  const wire = { id: "c1", type: "function", function: { name: "look", arguments: "{}" } };
  const toolCalls = [{ id: "c1", name: "look", arguments: "{}" }];
  const messages = [
    { role: "assistant", content: "", toolCalls },
    { role: "tool", content: "seen", toolCallId: "c1" },
  ];
  const { answer, bodies } = await ask([completion({ content: null, tool_calls: [wire] })], {
    messages,
    tools: [{ name: "look", description: "", parameters: {} }],
  });
  expect(bodies[0]).toMatchObject({
    tool_choice: "auto",
    tools: [{ function: { name: "look" } }],
    messages: [{ tool_calls: [wire] }, { tool_call_id: "c1" }],
  });
  expect(answer.reply.toolCalls).toEqual(toolCalls);
});
