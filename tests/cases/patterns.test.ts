import { describe, expect, test } from "vitest";
import { codeCritiques } from "../../src/cases/evaluator/brand";
import { brief, neededWords, Tasks as Products } from "../../src/cases/evaluator/content";
import { holds } from "../../src/cases/evaluator/wording";
import orchestrator from "../../src/cases/orchestrator";
import { pageCalled, readTasks } from "../../src/cases/orchestrator/content";
import { markPage } from "../../src/cases/orchestrator/score";
import { figuresIn, mentions, swap } from "../../src/cases/orchestrator/words";
import { scriptedModel } from "../../src/engine/model";
import { parse } from "../../src/engine/schema";
import { caseContent } from "../../src/project/case-content";
import { openCase } from "../../src/project/open-case";
import { replayModels } from "../../src/project/replay-models";
import { cli } from "../support/cli";

async function scripted(name, task, design, replies, limits) {
  const opened = await openCase({ case: name, set: "scored" });
  const script = replies.map((reply) => (typeof reply === "string" ? reply : JSON.stringify(reply)));
  return opened.attempt(task, design, [scriptedModel(script)], undefined, limits);
}

describe("splitting", () => {
  const passes = [{ policy: "allowed" }, { promises: "none" }, { tone: "polite" }];

  test("sends a reply that passes all three checks, and holds it when one gives no answer", async () => {
    expect((await scripted("splitting", "r03", "split", passes)).verdict.outcome).toBe("send");
    const { verdict } = await scripted("splitting", "r03", "split", passes.with(1, "{"));
    expect(verdict).toMatchObject({ got: "hold it with promises unchecked", blame: { step: "1.2.1" } });
  });

  test("a reply that is held for the wrong rule is wrong, though it is not sent", async () => {
    const answer = { policy: "allowed", promises: "none", tone: "rude" };
    const { verdict } = await scripted("splitting", "r19", "single", [answer]);
    expect(verdict).toMatchObject({
      correct: false,
      counts: { "bad replies sent": 0, "faults missed": 1, "false alarms": 1 },
    });
  });
});

test("a missing vote goes to a person only when it could tip the result", async () => {
  const [fake, genuine] = [{ review: "fake" }, { review: "genuine" }];
  const outcome = async (votes, limits) =>
    (await scripted("voting", "v02", "majority", votes, limits)).verdict.outcome;
  expect(await outcome([fake, "", fake])).toBe("remove");
  expect(await outcome([fake, "", genuine])).toBe("ask_a_person");
  expect(await outcome([fake, "", genuine], { quorum: 3 })).toBe("publish");
});

describe("orchestrator", () => {
  const changes = readTasks(caseContent("orchestrator"), "scored");
  const [window] = changes;

  test.each([
    ["returns", "Unused items can be returned within 45 days. Refunds take 7 days.", "updated"],
    ["returns", "Unused items can be returned within 45 days.", "badly edited"],
    ["returns", "Unused items can be returned within 30 days. Refunds take 45 days.", "badly edited"],
    ["returns", null, "missed"],
    ["care", "Turn it every 45 days.", "wrongly changed"],
    ["care", null, "left alone"],
  ])("marks %s with the new text %j as %s", (id, after, mark) => {
    const review = { diffs: after ? [{ page: id, after }] : [] };
    expect(markPage(window, pageCalled(id, window.pages), review)).toBe(mark);
  });

  test("a model that points at the right words can get every page right", () => {
    for (const change of changes)
      for (const { page: id, was } of change.needed) {
        const page = pageCalled(id, change.pages);
        expect(figuresIn(page.text)).toContain(was);
        const diffs = [{ page: id, after: swap(page.text, was, change.to) }];
        expect(markPage(change, page, { diffs })).toBe("updated");
      }
  });

  test("searches and swaps whole figures, and keeps a hyphen", () => {
    expect(mentions("A 30-day window.", "30 days")).toBe(true);
    expect(["$5", "", "("].some((words) => mentions("Over $50, or $5.50.", words))).toBe(false);
    expect(swap("Over $50 it is $5.", "$5", "$6")).toBe("Over $50 it is $6.");
    expect(swap("A 30-day window.", "30-day", "45 days")).toBe("A 45-day window.");
  });

  test("shows the reviewer the pages that a failed worker or the limit left undone", async () => {
    const replies = [{ search: [], pages: ["cards"] }, { answer: "$50" }, "not JSON"];
    const { trace } = await scripted("orchestrator", "threshold", "workers", replies, { workers: 2 });
    expect(trace.steps.at(-1)).toMatchObject({
      actor: "person",
      input: {
        diffs: [{ page: "delivery" }],
        unfinished: ["codes", "neighbour", "newsletter", "refer", "cards"],
      },
    });
  });

  test("the single call changes no page that lacks the figure which it quotes", async () => {
    const found = ["swaps", "cafe", "cafe"].map((page) => ({ page, answer: "30 days" }));
    const { trace } = await scripted("orchestrator", "window", "single", [{ found }]);
    expect(trace.proposal).toMatchObject({ diffs: [{ page: "swaps" }], unfinished: ["cafe"] });
  });

  test("refuses a label that its page does not bear out", () => {
    const read = (name, schema) => {
      const content = caseContent("orchestrator")(name, schema);
      if (name === "tasks") content.tasks[0].needed[0].was = "60 days";
      return content;
    };
    expect(() => orchestrator.open(read, "scored")).toThrow(
      'task window: The page returns does not say "60 days".',
    );
  });
});

describe("evaluator", () => {
  const { tasks } = caseContent("evaluator")("tasks", Products);
  const [mug] = tasks;
  const silent =
    "The Tarn mug is a 400 ml tea cup for hot chocolate or a breakfast set. It makes a kind teacher gift.";
  const sound = `${silent} Its glaze marks easily.`;

  test("each broken rule gets a critique that says what to change", () => {
    expect(codeCritiques(mug, sound)).toEqual([]);
    expect(
      codeCritiques(mug, `${sound.replace("400", "1400")} Perfectly round! ${"so ".repeat(52)}`),
    ).toEqual([
      "Cut it from 80 words to under 80.",
      'Replace "Perfectly" with "good".',
      "Remove the exclamation mark.",
      'Add a short sentence that says "400 ml".',
    ]);
  });

  test.each([
    ["A 2-litre kettle.", "2 litres"],
    ["It holds 2L.", "2 litres"],
    ["A 40×60cm mat.", "40 x 60 cm"],
    ["It is 40 cm by 60 centimetres.", "40 x 60 cm"],
    ["For Oven-Safe dishes.", "oven safe dish"],
  ])("%j gives %j", (draft, words) => {
    expect(holds(draft, words)).toBe(true);
  });

  test.each([
    brief(mug),
    `${neededWords(mug).join(", ")}. It is ${mug.notes}, and ${mug.drawback}.`,
    `Here is the revised description: ${sound}`,
    `${sound} Add a short sentence that says "tea cup".`,
  ])("refuses a copy of the notes or an echo of the request: %s", (draft) => {
    expect(codeCritiques(mug, draft)).toEqual(["Write to the shopper, in full sentences of your own."]);
  });

  test("asks the model only about a draft that code has passed, and hands each critique to the writer", async () => {
    const replies = ["A mug!", silent, { mentioned: false }, sound, { mentioned: true }];
    const { trace, verdict } = await scripted("evaluator", "p01", "loop", replies);
    const writes = trace.steps.filter(({ kind }) => kind === "write");
    expect(writes[1].request.messages.at(-1).content).toContain("Remove the exclamation mark.");
    expect(writes[2].request.messages.at(-1).content).toContain("the glaze marks easily");
    expect(verdict).toMatchObject({ correct: true, got: "publish draft 3" });
  });

  test("the evaluator's approval does not make a draft right", async () => {
    const { verdict } = await scripted("evaluator", "p01", "loop", [silent, { mentioned: true }]);
    expect(verdict).toMatchObject({ correct: false, counts: { "published with a fault": 1 } });
  });

  test("three failed rounds end with an editor", async () => {
    const { verdict } = await scripted("evaluator", "p01", "loop", ["A!", "B!", "C!", "never asked for"]);
    expect(verdict.got).toBe("send it to an editor after 3 rounds");
  });

  test("every label accepts its own drawback, and none accepts the bare notes", () => {
    for (const { admits, drawback, name, notes, phrases } of tasks) {
      expect(drawback).toMatch(new RegExp(admits, "i"));
      expect(`${name}: ${notes}, ${phrases}`).not.toMatch(new RegExp(admits, "i"));
    }
  });

  test("a label that is no regular expression is refused", () => {
    const task = { id: "p", name: "n", notes: "n", size: "s", phrases: [], drawback: "d", admits: "(" };
    expect(parse(Products, { version: 1, tasks: [task] }).problems).toEqual([
      { path: ["tasks", 0, "admits"], message: "must be a regular expression" },
    ]);
  });
});

test.each([
  ["voting", "majority", "quorum"],
  ["orchestrator", "workers", "workers"],
  ["evaluator", "loop", "rounds"],
  ["evaluator", "code-loop", "rounds"],
])("%s, %s: every setting of %s that an explorer offers is recorded", async (name, design, limit) => {
  const opened = await openCase({ case: name, set: "scored" });
  const models = replayModels(opened, design, "smollm3-3b", 1);
  const most = limit === "quorum" ? 3 : opened.limits[0].value;
  for (const { id } of opened.tasks)
    for (let value = 1; value <= most; value += 1) {
      const { trace } = await opened.attempt(id, design, models, undefined, { [limit]: value });
      expect(trace.stop.reason, `${id} at ${value}`).toBe("completed");
    }
});

test.each([
  ["splitting", "r01", "split"],
  ["voting", "v01", "majority"],
  ["orchestrator", "window", "workers"],
  ["evaluator", "p01", "loop"],
])("run %s %s prints a sentence for every step", async (name, task, design) => {
  const { steps } = (
    await cli(["run", name, task, "--design", design, "--model", "smollm3-3b", "--json"])
  ).json();
  expect(steps.length).toBeGreaterThan(2);
  expect(steps.filter(({ summary, label }) => summary === label)).toEqual([]);
});
