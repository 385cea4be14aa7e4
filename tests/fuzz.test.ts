import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { conversations, otlpTraces } from "../bench/trace-files";
import { importProgress } from "../explorers/progress/transfer";
import { QuestionFile } from "../explorers/quiz/questions.build";
import { parseLeniently } from "../src/course/check/syntax";
import { readFrontMatter } from "../src/course/front-matter";
import { InputError } from "../src/engine/input-error";
import { checkPlan } from "../src/engine/plans/check";
import { parseRecording } from "../src/engine/recording";
import { readPlans } from "../src/importers/check-reply";
import { readDelimited } from "../src/importers/tables/delimited";
import { findMessages, prepareMessages } from "../src/importers/tables/messages";
import { findResults, reportOn } from "../src/importers/tables/results";
import { readRules } from "../src/importers/tool-definitions";
import { inspectTrace } from "../src/importers/traces/inspection";
import { readTrace } from "../src/importers/traces/read";
import { readYaml } from "../src/importers/yaml";

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");
const rulebook = readRules(fixture("rulebook-v1.yaml"), "rules");
const plan =
  '```json\n{"steps": [{"id": "a", "tool": "list_charges", "args": {"order_id": "1"}}, {"tool": "refund", "args": {"amount": {"$ref": "a.0.amount"}}}]}\n```';
const page =
  '---\ntitle: A\nlesson: { number: 1, part: B, minutes: 2, goals: [C], buildsOn: D }\n---\n\n## E\n\n<Claim of="a" than={1}>f {2}</Claim>\n\n```mdx live\n<Actor is="code" />\n```\n';

const parsers = {
  recordings: [fixture("recording-v1.jsonl"), (text) => parseRecording(text, "f")],
  rulebooks: [fixture("rulebook-v1.yaml"), (text) => readRules(text, "f")],
  "pasted plans": [plan, (text) => readPlans(text).map((each) => checkPlan(each, rulebook))],
  questions: [fixture("questions-v1.yaml"), (text) => readYaml(text, "f", QuestionFile)],
  pages: [page, (text) => [parseLeniently(text, "f"), readFrontMatter(text, "f", true)]],
  progress: [fixture("progress-file-v1.json"), (text) => importProgress(text, "f")],
  "our traces": [fixture("trace-v1.json"), (text) => inspectTrace(readTrace(text, "f"))],
  conversations: [conversations(1), (text) => inspectTrace(readTrace(text, "f"))],
  spans: [otlpTraces(1), (text) => inspectTrace(readTrace(text, "f"))],
  messages: [
    fixture("messages-v1.csv"),
    (text) => prepareMessages(findMessages([[readDelimited(text, "f")]]), null),
  ],
  results: [fixture("results-v1.csv"), (text) => reportOn(findResults([[readDelimited(text, "f")]]))],
};

const pieces = fc.constantFrom(
  ..."{}[]<>\"',;:#*&|`\\\n\r\t\0 ",
  "",
  "---",
  "null",
  "-1",
  "1e999",
  "[]",
  "{}",
  "true",
  "__proto__",
  '"constructor"',
  "\uFEFF",
  "\uD800",
  "东京",
);
const damage = fc.array(fc.record({ at: fc.nat(), cut: fc.nat(12), piece: pieces, token: fc.boolean() }), {
  minLength: 1,
  maxLength: 3,
});

/** Replacing a whole token keeps the syntax more often, and so reaches the code behind the parser. */
function damaged(sample, edits) {
  return edits.reduce((text, { at, cut, piece, token }) => {
    const tokens = token ? [...text.matchAll(/"(?:[^"\\]|\\.)*"|[\w.]+/g)] : [];
    const hit = tokens[at % tokens.length];
    const [start, length] = hit ? [hit.index, hit[0].length] : [at % text.length, cut];
    return text.slice(0, start) + piece + text.slice(start + length);
  }, sample);
}

test.for(Object.keys(parsers))("damaged %s are read, or refused with a message, and never crash", (name) => {
  const [sample, read] = parsers[name];
  const refusals = new Set();
  const property = fc.property(damage, (edits) => {
    try {
      read(damaged(sample, edits));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusals.add(error.message);
    }
  });
  fc.assert(property, {
    seed: Number(process.env.FUZZ_SEED ?? 1),
    numRuns: Number(process.env.FUZZ_RUNS ?? 300),
  });
  expect(refusals.size).toBeGreaterThan(1);
});
