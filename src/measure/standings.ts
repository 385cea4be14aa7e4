import { inSlice, type Scored, type Summary, summarise, taskScores } from "./evaluate";
import { compareScores, type Paired } from "./paired";
import { shareOf } from "./pairs/gaps";
import { markFrontier } from "./statistics";

export interface Standing extends Summary {
  design: string;
  model: string | null;
  /** Null when the cost is unknown. */
  onFrontier: boolean | null;
}

/** The rows of `compare`, and the points of the chart. */
export function standings(entries: readonly Scored[], slice?: string): Standing[] {
  const rows = entries.map(({ design, model, results }) => ({
    design,
    model,
    ...summarise(inSlice(results, slice)),
  }));
  return markFrontier(rows, (row) => row.costPer1000);
}

export interface HeadToHead extends Paired {
  /** For each task, the first's share of right repeats less the second's. */
  gaps: number[];
}

export function headToHead(a: Scored, b: Scored, slice?: string): HeadToHead {
  const ours = taskScores(inSlice(a.results, slice));
  const theirs = taskScores(inSlice(b.results, slice));
  const matchups = ours.map((first, index) => ({ first, second: theirs[index] ?? first, tasks: 1 }));
  return {
    ...compareScores(matchups),
    gaps: matchups.map(({ first, second }) => shareOf(first) - shareOf(second)),
  };
}
