import { Counted } from "../../src/cases/voting/content";
import { judges } from "../../src/cases/voting/prompts";
import type { Ballot } from "../../src/engine/patterns/voting";
import type { TaskInfo } from "../../src/measure/case";
import type { Paired } from "../../src/measure/paired";
import type { CaseInfo } from "../ui/runs/case-info";
import { compareRuns, runAll, total } from "../ui/runs/run-all";

export interface ReviewRow extends Pick<TaskInfo, "id" | "text" | "translation"> {
  fake: boolean;
  ballots: { fake: Ballot; right: boolean }[];
  outcome: string;
  correct: boolean;
}

export interface QuorumView {
  quorum: number;
  /** The reviews that misled most judges come first, in an order that no quorum changes. */
  rows: ReviewRow[];
  judges: { name: string; right: number }[];
  right: number;
  fakesPublished: number;
  genuineRemoved: number;
  pair: Paired;
}

export async function viewQuorum(caseInfo: CaseInfo, quorum: number): Promise<QuorumView> {
  const [runs, alone] = await Promise.all([
    runAll(caseInfo, "majority", { quorum }),
    runAll(caseInfo, "single"),
  ]);
  const rows = runs.map(({ task, trace, verdict: { outcome, correct } }): ReviewRow => {
    const { ballots } = Counted.parse(trace.steps.find(({ kind }) => kind === "decide")?.output);
    const fake = task.slice === "fake";
    const marked = ballots.map((ballot) => ({ fake: ballot, right: ballot === fake }));
    const { id, text, translation } = task;
    return { id, text, translation, fake, ballots: marked, outcome, correct };
  });
  const misled = ({ ballots }: ReviewRow): number => ballots.filter(({ right }) => !right).length;
  return {
    quorum,
    rows: [...rows].sort((a, b) => misled(b) - misled(a)),
    judges: judges.map(({ name }, index) => ({
      name,
      right: rows.filter(({ ballots }) => ballots[index]?.right).length,
    })),
    right: rows.filter(({ correct }) => correct).length,
    fakesPublished: total(runs, "fakes published"),
    genuineRemoved: total(runs, "genuine removed"),
    pair: compareRuns(runs, alone),
  };
}
