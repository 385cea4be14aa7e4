import { expect, test } from "vitest";
import { choseRight, faultOf, flawOf } from "../../explorers/plan-lab/challenge";
import { readChallenges } from "../../explorers/plan-lab/exercises.build";
import { sandboxOf } from "../../explorers/plan-lab/sandbox-data";
import { RepliesFile } from "../../explorers/plan-lab/written-replies.build";
import { QuestionFile } from "../../explorers/quiz/questions.build";
import { withStepRenamed } from "../../src/engine/plans/edit";
import { readYamlFile } from "../../src/project/files";

const { challenges, content } = await readChallenges();
const open = (id) => {
  const challenge = challenges.find((each) => each.id === id);
  return [challenge, sandboxOf(content, challenge.rulebook, challenge.situation)];
};

test("the quiz has at least 12 challenges, of every kind", () => {
  expect(challenges.length).toBeGreaterThanOrEqual(12);
  expect(new Set(challenges.map(({ kind }) => kind)).size).toBe(5);
});

test("naming the violations takes all of them and no others", () => {
  const answers = [["last-step", "reference"], ["reference"], ["last-step", "reference", "order"]];
  expect(answers.map((chosen) => choseRight(...open("three-faults"), chosen))).toEqual([true, false, false]);
});

test("a renamed and reordered plan passes, and a valid one that does nothing fails", async () => {
  const [{ solution }, sandbox] = open("write-refund");
  const [charges, policy, ...rest] = withStepRenamed(solution.steps, 0, "banana", []);
  expect(JSON.stringify(rest)).toContain("banana.1.id");
  expect(await faultOf({ steps: [policy, charges, ...rest] }, sandbox)).toBeNull();
  expect(await faultOf({ steps: [rest.at(-1)] }, sandbox)).toContain("refunds nothing");
});

test("an unfair challenge is refused", async () => {
  const [challenge, sandbox] = open("mend-order");
  expect(await flawOf({ ...challenge, plan: challenge.solution }, sandbox)).toContain("already passes");
  expect(await flawOf({ ...challenge, solution: challenge.plan }, sandbox)).toContain("solution fails");
  expect(await flawOf({ ...challenge, kind: "name", rules: ["shape"] }, sandbox)).toContain(
    "must include its key",
  );
});

test("a version 1 question file opens", () => {
  const { questions } = readYamlFile("tests/fixtures/questions-v1.yaml", QuestionFile);
  expect(new Set(Object.values(questions).map(({ kind }) => kind))).toEqual(
    new Set(["single", "several", "faulty-step"]),
  );
});

test("a version 1 file of written replies opens", () => {
  expect(readYamlFile("tests/fixtures/replies-v1.yaml", RepliesFile).replies.hasty.verdict).toBe("rejected");
});
