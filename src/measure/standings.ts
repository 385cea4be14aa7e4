import { inSlice, type Scored, type Summary, summarise, taskMeans } from "./evaluate";
import { frontier, signTest } from "./statistics";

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
  const priced = rows.flatMap((row) =>
    row.costPer1000 === null ? [] : [{ row, cost: row.costPer1000, accuracy: row.accuracy }],
  );
  const best = new Set(frontier(priced).map(({ row }) => row));
  return rows.map((row) => ({ ...row, onFrontier: row.costPer1000 === null ? null : best.has(row) }));
}

export interface HeadToHead {
  /** Tasks on which the first did better, and on which the second did. */
  wins: number;
  losses: number;
  p: number;
}

export function headToHead(a: Scored, b: Scored, slice?: string): HeadToHead {
  const theirs = taskMeans(inSlice(b.results, slice));
  const gaps = taskMeans(inSlice(a.results, slice)).map((ours, index) => ours - (theirs[index] ?? ours));
  const wins = gaps.filter((gap) => gap > 0).length;
  const losses = gaps.filter((gap) => gap < 0).length;
  return { wins, losses, p: signTest(wins, losses) };
}

/** The row whose tokens and errors together cost least for 1,000 tasks. A row of unknown cost cannot win. */
export function cheapestInAll(
  rows: readonly Standing[],
  errorCost: number,
  priceFactor: number,
): { row: Standing; total: number } | undefined {
  const totals = rows.flatMap((row) =>
    row.costPer1000 === null
      ? []
      : { row, total: row.costPer1000 * priceFactor + 1000 * errorCost * (1 - row.accuracy) },
  );
  return totals.sort((a, b) => a.total - b.total)[0];
}
