import { codeCritiques } from "../../src/cases/evaluator/brand";
import { Copy, type Task, Tasks } from "../../src/cases/evaluator/content";
import { faultsOf } from "../../src/cases/evaluator/score";
import { findTask, type TaskInfo } from "../../src/measure/case";
import type { Paired } from "../../src/measure/paired";
import type { CaseInfo } from "../ui/runs/case-info";
import { loadContent } from "../ui/runs/load";
import { compareRuns, type Replayed, runAll, total } from "../ui/runs/run-all";

export interface RoundRow {
  draft: string;
  critiques: string[] | null;
  /** Who had the last word on it. A model reads only the drafts that code has passed. */
  by: "code" | "model";
  /** What the scorer finds, with the label that no design sees. */
  faults: string[];
}

export interface ProductRow extends Pick<TaskInfo, "id" | "text" | "translation"> {
  name: string;
  rounds: RoundRow[];
  published: boolean;
  correct: boolean;
  got: string;
}

export interface RoundsView {
  products: ProductRow[];
  right: number;
  faulty: number;
  toEditor: number;
  calls: number;
  pair: Paired;
}

export async function loadRounds(caseInfo: CaseInfo, design: string, rounds: number): Promise<RoundsView> {
  const [read, runs, once] = await Promise.all([
    loadContent(caseInfo),
    runAll(caseInfo, design, { rounds }),
    runAll(caseInfo, "single"),
  ]);
  return viewRounds(read("tasks", Tasks).tasks, design, runs, once);
}

/** `once` are the runs of a single call, to compare with. */
export function viewRounds(
  tasks: readonly Task[],
  design: string,
  runs: Replayed[],
  once: Replayed[],
): RoundsView {
  const products = runs.map(({ task: shown, trace, verdict: { correct, got } }): ProductRow => {
    const task = findTask(tasks, shown.id);
    const { to, rounds } = Copy.parse(trace.proposal);
    const marked = rounds.map(({ draft, critiques }): RoundRow => {
      const read = design === "loop" && codeCritiques(task, draft).length === 0;
      return { draft, critiques, by: read ? "model" : "code", faults: faultsOf(task, draft) };
    });
    const { id, text, translation } = shown;
    const published = to === "publish";
    return { id, text, translation, name: task.name, rounds: marked, published, correct, got };
  });
  return {
    products,
    right: products.filter(({ correct }) => correct).length,
    faulty: total(runs, "published with a fault"),
    toEditor: total(runs, "sent to an editor"),
    calls: runs.flatMap(({ trace }) => trace.steps).filter(({ actor }) => actor === "model").length,
    pair: compareRuns(runs, once),
  };
}
