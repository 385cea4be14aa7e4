import { Review, readTasks } from "../../src/cases/orchestrator/content";
import { isFault, type Mark, markPage } from "../../src/cases/orchestrator/score";
import { findTask, type TaskInfo } from "../../src/measure/case";
import type { CaseInfo } from "../ui/runs/case-info";
import { loadContent } from "../ui/runs/load";
import { runAll } from "../ui/runs/run-all";

export interface ReviewChoice {
  task: string;
  design: string;
  workers: number;
}

export interface PageRow {
  id: string;
  title: string;
  before: string;
  /** Null for a page with no diff. */
  after: string | null;
  fate: "changed" | "unchanged" | "unfinished" | "not picked";
  mark: Mark;
  faulty: boolean;
}

export interface ReviewView extends ReviewChoice {
  change: TaskInfo;
  pages: PageRow[];
  calls: number;
  /** Why the run gave no diffs, if it was stopped. */
  stopped: string | null;
}

export async function viewReview(caseInfo: CaseInfo, choice: ReviewChoice): Promise<ReviewView> {
  const [read, runs] = await Promise.all([
    loadContent(caseInfo),
    runAll(caseInfo, choice.design, { workers: choice.workers }, choice.task),
  ]);
  const task = findTask(readTasks(read, "scored"), choice.task);
  const run = findTask(
    runs.map((each) => ({ ...each, id: each.task.id })),
    task.id,
  );
  const { proposal, steps, stop } = run.trace;
  const review = proposal === null ? null : Review.parse(proposal);
  const pages = task.pages.map((page): PageRow => {
    const { id, title, text } = page;
    const after = review?.diffs.find((diff) => diff.page === id)?.after ?? null;
    const passed = (["unchanged", "unfinished"] as const).find((fate) => review?.[fate].includes(id));
    const fate = after === null ? (passed ?? "not picked") : "changed";
    const mark = markPage(task, page, review);
    return { id, title, before: text, after, fate, mark, faulty: isFault(mark) };
  });
  return {
    ...choice,
    change: run.task,
    pages,
    calls: steps.filter(({ actor }) => actor === "model").length,
    stopped: review ? null : stop.message,
  };
}
