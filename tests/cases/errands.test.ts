import fc from "fast-check";
import { expect, test } from "vitest";
import { memoriesOf } from "../../explorers/to-do/view";
import { scriptedModel } from "../../src/engine/model";
import { revise, tick } from "../../src/engine/patterns/plan-and-revise";
import { openCase } from "../../src/project/open-case";

const opened = await openCase({ case: "errands", set: "dev" });
const attempt = (task, design, ...moves) =>
  opened.attempt(task, design, [
    scriptedModel(moves.map((move) => JSON.stringify(typeof move === "string" ? { do: move } : move))),
  ]);

const plan = (add, drop = []) => ({ update_plan: { add, drop } });
const lastSent = ({ steps }, id) =>
  memoriesOf({ steps, task: opened.tasks.find((task) => task.id === id) }).at(-1);

const detour = ["order 4 stools", "tell Walt about the chairs"];
const rest = ["order 9 baskets", "cancel 732", "order 16 plates", "order 2 mirrors"];
const firstList = plan(["order 4 chairs", ...rest]);
const withDetour = [firstList, "order 4 chairs", plan(detour), ...detour, ...rest, "finish"];

// In d3 the lamps are wanted only if the cancellation works, and it does not.
const anyway = ["order 10 bowls", "order 5 rugs", "order 30 spoons"];
const hopefulList = plan(["cancel 768", ...anyway, "order 8 lamps"]);
const note = "tell Ines about 768";

test("no revision removes or reopens what is done", () => {
  const texts = fc.array(fc.constantFrom("a", "b", "c", "d"));
  fc.assert(
    fc.property(texts, texts, (first, second) => {
      const before = tick(revise([], first));
      const done = before.filter((each) => each.done);
      const after = revise(before, second);
      expect(after.filter((each) => each.done)).toEqual(done);
      expect(after.filter((each) => !each.done).map(({ text }) => text)).toEqual(
        second.filter((text) => text !== done[0]?.text),
      );
    }),
    { seed: 13 },
  );
});

test("the list reaches the model after the turns that wrote it have been trimmed", async () => {
  const { trace, verdict } = await attempt("d1", "to-do", ...withDetour);
  const { sent, trimmed } = lastSent(trace, "d1");
  expect(verdict.correct).toBe(true);
  expect(trimmed).toBe(8);
  expect(JSON.stringify(sent)).not.toContain("update_plan");
  expect(sent[0].content).toContain(`Your list: ${[...detour, ...rest].join("; ")}`);
  expect(sent.at(-1).content).toBe("Ordered.\nYour list is all done.");
});

test("a call that fails ticks nothing, and only a revision may follow it", async () => {
  const { trace } = await attempt("d1", "to-do", firstList, "order 4 chairs", "order 4 stools");
  expect(trace.stop.reason).toBe("bad-reply");
  expect(lastSent(trace, "d1").items.map(({ state }) => state)).toEqual(Array(5).fill("to do"));
});

test("a revision loses the item that failed and those that it names, and keeps the rest", async () => {
  const revision = plan([note, "order 5 rugs"], ["order 8 lamps"]);
  const { trace } = await attempt("d3", "to-do", hopefulList, "cancel 768", revision, "finish");
  const { items } = lastSent(trace, "d3");
  const texts = (wanted) => items.flatMap(({ text, state }) => (state === wanted ? text : []));
  expect(texts("dropped")).toEqual(["cancel 768", "order 8 lamps"]);
  expect(texts("to do")).toEqual([note, "order 5 rugs", "order 10 bowls", "order 30 spoons"]);
});

test("the two designs with no list differ only in how much they are sent", async () => {
  const moves = ["order 4 chairs", ...detour, ...rest.slice(0, 2), "finish"];
  const [cut, whole] = await Promise.all(
    ["trimmed", "whole-history"].map((name) => attempt("d1", name, ...moves)),
  );
  expect([lastSent(cut.trace, "d1").trimmed, lastSent(whole.trace, "d1").trimmed]).toEqual([3, 0]);
  expect(cut.verdict).toEqual(whole.verdict);
  expect(cut.verdict).toMatchObject({ correct: false, counts: { "errands missed": 2 } });
});

test("an errand that nobody asked for is wrong", async () => {
  const asked = [note, ...anyway];
  expect((await attempt("d3", "trimmed", ...asked, "finish")).verdict.correct).toBe(true);
  expect((await attempt("d3", "trimmed", ...asked, "order 8 lamp", "finish")).verdict).toMatchObject({
    correct: false,
    counts: { "errands nobody asked for": 1 },
  });
});

test("a repeated order is never placed, and a second repeat stops the run", async () => {
  const { trace, verdict } = await attempt("d1", "trimmed", ...Array(3).fill("order 9 baskets"));
  expect(trace.stop.reason).toBe("repeated-call");
  expect(verdict.got).toBe("order 9 baskets, without finishing");
});

test("code that follows a first list recovers from a failure only if it has the rules", async () => {
  const [rigid, rules] = await Promise.all(["rigid", "rules"].map((name) => attempt("d1", name, firstList)));
  expect(rigid.verdict).toMatchObject({ correct: false, counts: { "errands missed": 2 } });
  expect(rules.verdict.correct).toBe(true);
});

test("the rules in code know nothing of a request's own condition", async () => {
  const { verdict } = await attempt("d3", "rules", hopefulList);
  expect(verdict.counts).toMatchObject({ "errands missed": 0, "errands nobody asked for": 1 });
});
