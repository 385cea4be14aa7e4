import * as z from "zod/mini";
import { cascadeThreshold } from "../../src/cases/helpdesk/designs/cascade";
import { findEntry, type Scored, type Summary, summarise } from "../../src/measure/evaluate";
import { byDefault, defineComponent, idOr } from "../ui/build/declare";
import { cascadeModels, publishedVariants } from "./scores.build";

type Stop = { x: number; y: number } & Pick<Summary, "interval" | "right" | "modelDecisions" | "costPer1000">;

function stopAt(x: number, { results }: Scored): Stop {
  const { accuracy, interval, right, modelDecisions, costPer1000 } = summarise(results.slice(0, 1));
  return { x, y: accuracy, interval, right, modelDecisions, costPer1000 };
}

/** The entries named `KIND-NUMBER`, as points of a curve. */
function curveOf(scored: readonly Scored[], kind: string): Stop[] {
  return scored.flatMap((entry) => {
    const [, x] = new RegExp(`^${kind}-([\\d.]+)$`).exec(entry.design) ?? [];
    return x ? stopAt(Number(x), entry) : [];
  });
}

export const CascadeTuner = defineComponent({
  about: "Shows the helpdesk's cascade, scored at each threshold.",
  props: { id: idOr("cascade") },
  prepare: async ({ id }) => {
    const { caseInfo, scored, tasks } = await publishedVariants();
    const alone = (model: string): Stop => stopAt(0, findEntry(scored, `router/${model}`));
    const [small, large] = cascadeModels;
    return {
      id,
      caseInfo,
      tasks,
      models: cascadeModels,
      usual: cascadeThreshold,
      curve: curveOf(scored, "cascade"),
      small: alone(small),
      large: alone(large),
    };
  },
});

export const ClassifierLab = defineComponent({
  about: "Trains a classifier on more and more examples, and scores the helpdesk with it.",
  props: { id: idOr("classifier"), beside: byDefault(z.record(z.string(), z.string()), {}) },
  help: { beside: "Entries to draw as levels, each with its words" },
  files: publishedVariants,
  prepare: async ({ id, beside }) => {
    const { caseInfo, scored, tasks, folder } = await publishedVariants();
    const levels = Object.entries(beside).map(([name, title]) => ({
      title,
      y: summarise(findEntry(scored, name).results).accuracy,
    }));
    const examples = `${folder}examples.json`;
    return { id, caseInfo, tasks, examples, curve: curveOf(scored, "classifier"), levels };
  },
});
