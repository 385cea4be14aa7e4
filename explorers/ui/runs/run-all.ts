import { InputError } from "../../../src/engine/input-error";
import type { Trace } from "../../../src/engine/trace";
import { type ChangedLimits, findTask, type TaskInfo, type Verdict } from "../../../src/measure/case";
import { comparePaired, type Paired } from "../../../src/measure/paired";
import { type CaseInfo, nearestChoice } from "./case-info";
import { loadReplay } from "./load";

export interface Replayed {
  task: TaskInfo;
  trace: Trace;
  verdict: Verdict;
}

/** Runs one design on every task of a case, or on `only` one, under the reader's limits. */
export async function runAll(
  caseInfo: CaseInfo,
  design: string,
  limits?: ChangedLimits,
  only?: string,
): Promise<Replayed[]> {
  const { opened, models } = await loadReplay(caseInfo, only);
  const choice = nearestChoice(caseInfo, { design });
  if (!choice) throw new InputError(`the design ${design} is not recorded`);
  const recorded = models(choice);
  const tasks = only === undefined ? opened.tasks : [findTask(opened.tasks, only)];
  return Promise.all(
    tasks.map(async (task) => {
      const { trace, verdict } = await opened.attempt(task.id, design, recorded, undefined, limits);
      if (!verdict) throw new InputError(trace.stop.message.replace(/\.$/, ""));
      return { task, trace, verdict };
    }),
  );
}

export function total(runs: readonly Replayed[], count: string): number {
  return runs.reduce((sum, { verdict }) => sum + (verdict.counts[count] ?? 0), 0);
}

export function compareRuns(first: readonly Replayed[], second: readonly Replayed[]): Paired {
  return comparePaired(
    first.map(({ verdict }, index) => Number(verdict.correct) - Number(second[index]?.verdict.correct)),
  );
}
