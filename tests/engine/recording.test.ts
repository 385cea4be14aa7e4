import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { callKey, requestHash } from "../../src/engine/call-key";
import { callLines, parseRecording } from "../../src/engine/recording";
import { replayModel } from "../../src/engine/replay";

const text = readFileSync("tests/fixtures/recording-v1.jsonl", "utf8");
const recording = parseRecording(text, "v1.jsonl");
const [call] = recording.calls;
const { request } = call;
const replay = (change) =>
  replayModel("m", recording.calls, "Record it.").answer({ ...call, request: { ...request, ...change } });

test("a version 1 recording opens whole, and its keys still hold", () => {
  expect(recording.header).toMatchObject({ version: 1, design: "router", model: "smollm3-3b" });
  expect(recording.calls.map(callKey)).toEqual(recording.calls.map(({ key }) => key));
  expect(recording.calls.map(({ place }) => place)).toEqual(["pick a path#1", "word the reply#1"]);
});

test("a BOM, CRLF, blank lines and a torn last line change nothing", () => {
  expect(parseRecording(`\uFEFF${text.replaceAll("\n", "\r\n\r\n")}{"type":"ca`, "f")).toEqual(recording);
});

test.each([
  ["", /f:1 .*empty/],
  [text.replace('"version":1', '"version":2'), /f:1 .*version 2/],
  [text.replace("\n", "\nnot json\n"), /f:2 .*not JSON/],
  [
    text
      .split("\n")
      .filter((line) => !line.startsWith('{"type":"part"'))
      .join("\n"),
    /f:2 .*no earlier line defines/,
  ],
])("a damaged recording names its line (%#)", (damaged, message) => {
  expect(() => parseRecording(damaged, "f")).toThrow(message);
});

test("long text is stored once", () => {
  const parts = new Map();
  expect(callLines(call, parts).length).toBeGreaterThan(1);
  expect(callLines(call, parts).map(({ type }) => type)).toEqual(["call"]);
});

test("line endings and logprobs are outside the key", async () => {
  const messages = request.messages.map((message) => ({
    ...message,
    content: message.content.replaceAll("\n", "\r\n"),
  }));
  expect(await replay({ messages, logprobs: false })).toEqual(call.answer);
});

test("a schema's property order is inside the key", () => {
  const properties = Object.fromEntries(Object.entries(request.schema.properties).reverse());
  expect(requestHash({ ...request, schema: { ...request.schema, properties } })).not.toBe(
    requestHash(request),
  );
});

const [system, ...rest] = request.messages;
test.each([
  [
    { messages: [{ ...system, content: system.content.replace("homeware", "hardware") }, ...rest] },
    /message 1 \(system\) was ‹.*homeware.*› and is now ‹.*hardware/,
  ],
  [{ messages: [...request.messages, system] }, /now has/],
  [{ schema: { ...request.schema, required: [] } }, /the schema was/],
  [{ tools: [{ name: "new_tool", description: "", parameters: {} }] }, /the list of tools was .*new_tool/],
  [{ maxTokens: 7 }, /the token limit was ‹100› and is now ‹7›/],
  [{ temperature: 1 }, /the temperature was/],
])("a changed request misses, and the miss names the difference (%#)", async (change, difference) => {
  const { kind, message } = await replay(change);
  expect(kind).toBe("miss");
  expect(message).toMatch(difference);
  expect(message).toMatch(/Record it\.$/);
});
