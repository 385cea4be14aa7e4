import { expect, test } from "vitest";
import { viewRounds } from "../../explorers/evaluator/view";
import { Tasks } from "../../src/cases/evaluator/content";
import { scriptedModel } from "../../src/engine/model";
import { caseContent } from "../../src/project/case-content";
import { openCase } from "../../src/project/open-case";

test("a lower limit sends to the editor a draft that a later round would have mended", async () => {
  const opened = await openCase({ case: "evaluator", set: "scored" });
  const { tasks } = caseContent("evaluator")("tasks", Tasks);
  const rest = "400 ml tea cup for hot chocolate, a breakfast set or a kind teacher gift.";
  const script = [
    `The Tarn mug is a perfect ${rest}`,
    `The Tarn mug is a ${rest} Its glaze marks easily.`,
    '{"mentioned":true}',
  ];
  const replay = async (design, limits) => [
    {
      task: opened.tasks[0],
      ...(await opened.attempt("p01", design, [scriptedModel(script)], undefined, limits)),
    },
  ];
  const withLimit = async (rounds) =>
    viewRounds(tasks, "loop", await replay("loop", { rounds }), await replay("single"));
  expect(await withLimit(2)).toMatchObject({
    products: [
      {
        rounds: [
          { by: "code", faults: { length: 2 } },
          { by: "model", faults: [] },
        ],
      },
    ],
    right: 1,
    calls: 3,
    pair: { wins: 1 },
  });
  expect(await withLimit(1)).toMatchObject({
    toEditor: 1,
    calls: 1,
  });
});
