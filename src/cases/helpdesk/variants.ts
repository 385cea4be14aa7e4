import { type Model, scriptedModel } from "../../engine/model";
import type { ReadContent } from "../../measure/case";
import type { Prices } from "../../measure/cost";
import { defineCase } from "../../measure/define-case";
import { evaluate, type TaskResult } from "../../measure/evaluate";
import type { Router } from "../../measure/routers/terms";
import helpdesk from ".";
import { Keywords, type Task, Tasks } from "./content";
import type { HelpdeskDesign } from "./designs";
import { cascade } from "./designs/cascade";
import { classified } from "./designs/classified";
import { fixed } from "./designs/fixed";

/** The helpdesk with one part changed, run again on every task. */
export interface Variants {
  tasks: Task[];
  keywords: Keywords;
  withKeywords(keywords: Keywords): Promise<TaskResult[]>;
  withThreshold(threshold: number, routers: readonly Model[]): Promise<TaskResult[]>;
  withClassifier(classify: Router): Promise<TaskResult[]>;
}

/** A changed design needs drafts that nobody recorded. They come after the proposal, so only the cost is unknown. */
const noDrafts = [scriptedModel([])];

export function openVariants(read: ReadContent, prices: Prices): Variants {
  const scoreAll = (
    design: HelpdeskDesign["design"],
    models: readonly Model[],
  ): Promise<TaskResult[]> => {
    const designs = [{ name: "changed", design }];
    const changed = defineCase({ ...helpdesk.definition, designs });
    return evaluate(changed.open(read, "scored"), "changed", models, prices);
  };
  return {
    tasks: read("tasks", Tasks).tasks,
    keywords: read("keywords", Keywords),
    withKeywords: (keywords) =>
      scoreAll((input, run) => fixed({ ...input, keywords }, run), noDrafts),
    withThreshold: (threshold, routers) =>
      scoreAll((input, run) => cascade(input, run, threshold), routers),
    withClassifier: (classify) =>
      scoreAll((input, run) => classified(input, run, classify), noDrafts),
  };
}
