import { InputError } from "../../src/engine/input-error";
import type { Model } from "../../src/engine/model";
import type { Step, Stop } from "../../src/engine/trace";
import type { Bench, TaskInfo, Verdict } from "../../src/measure/case";
import type { Choice } from "./catalog";

export type ShownStep = Step & { sentence: string };

/** A run as plain data, which can go into a page's HTML. */
export interface RunView {
  task: TaskInfo;
  choice: Choice;
  steps: ShownStep[];
  stop: Stop;
  verdict: Verdict | null;
}

export async function viewRun(
  bench: Bench,
  taskId: string,
  choice: Choice,
  models: readonly Model[],
): Promise<RunView> {
  const { trace, verdict } = await bench.attempt(taskId, choice.design, models);
  const task = bench.tasks.find(({ id }) => id === taskId);
  if (!task) throw new InputError(`There is no task "${taskId}".`);
  return {
    task,
    choice,
    steps: trace.steps.map((step) => ({ ...step, sentence: bench.narrate(step) })),
    stop: trace.stop,
    verdict,
  };
}
