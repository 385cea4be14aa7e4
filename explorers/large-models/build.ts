import * as z from "zod/mini";
import { markFrontier, wilson } from "../../src/measure/statistics";
import { inProject } from "../../src/project/files";
import { readTranslated } from "../../src/project/translations";
import { byDefault, defineComponent } from "../ui/build/declare";

const Leaderboard = z.strictObject({
  version: z.literal(1),
  credit: z.string(),
  tasks: z.int().check(z.positive()),
  models: z.array(
    z.strictObject({
      name: z.string(),
      right: z.int().check(z.nonnegative()),
      dollars: z.number().check(z.nonnegative()),
      calls: z.strictObject({ solved: z.number(), failed: z.number() }),
    }),
  ),
  sameModel: z.array(
    z.strictObject({
      model: z.string(),
      designs: z.array(
        z.strictObject({
          system: z.string(),
          kind: z.enum(["retrieval", "workflow", "agent"]),
          percent: z.number(),
          attempts: z.enum(["1", "2+"]),
          checked: z.boolean(),
        }),
      ),
    }),
  ),
});

export const LargeModels = defineComponent({
  about: "Shows figures for large models on SWE-bench Verified, on axes of their own.",
  props: { view: byDefault(z.enum(["frontier", "designs", "calls"]), "frontier") },
  help: {
    view: "Many models in one agent, one model in several designs, or the calls in solved and failed runs",
  },
  prepare: ({ view }) => {
    const board = readTranslated(inProject("content", "published", "swe-bench.yaml"), Leaderboard);
    const models = board.models.map((model) => ({
      ...model,
      // The date and the settings are in the table.
      design: model.name.replace(/( medium)? \(.*| Instruct$/, ""),
      actor: "model" as const,
      cost: model.dollars / board.tasks,
      accuracy: model.right / board.tasks,
      interval: wilson(model.right / board.tasks, board.tasks),
    }));
    return { ...board, view, models: markFrontier(models, ({ cost }) => cost) };
  },
});
