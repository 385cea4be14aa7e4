import { countEach } from "../../engine/collections";

/** How often one design was right on one task. */
export interface Score {
  right: number;
  runs: number;
}

/** The tasks on which the first design had one score and the second another. */
export interface Matchup {
  first: Score;
  second: Score;
  tasks: number;
}

/** The tasks on which the first design's share of right runs is `gap` above the second's. */
export interface Gap {
  gap: number;
  tasks: number;
}

export const shareOf = ({ right, runs }: Score): number => right / runs;

export function sumOver(gaps: readonly Gap[], part: (gap: number) => number): number {
  return gaps.reduce((sum, { gap, tasks }) => sum + tasks * part(gap), 0);
}

export function countGaps(gaps: readonly number[]): Gap[] {
  return [...countEach(gaps)].map(([gap, tasks]) => ({ gap, tasks }));
}
