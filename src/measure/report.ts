import { groupBy } from "../engine/collections";
import { InputError } from "../engine/input-error";
import { count, findNamed, list } from "../engine/words";
import { entryName, type Scored } from "./evaluate";
import { aheadAt, compareScores, type Paired } from "./paired";
import { type Score, shareOf } from "./pairs/gaps";
import {
  accuracyInterval,
  holm,
  type Interval,
  markFrontier,
  mean,
  passK,
  standardError,
} from "./statistics";
import { type DesignRuns, matchups, Tally } from "./tally";

/** One run of one design on one task, from any harness. */
export interface ResultRow {
  task: string;
  design: string;
  correct: boolean;
  slice: string | null;
  /** Of this run. Null is unknown. */
  cost: number | null;
}

/** A row of an exported table, by column. */
export type Cells = Record<string, string | number | boolean | null>;

export interface DesignReport {
  design: string;
  tasks: number;
  /** Runs of a task, as a mean. */
  trials: number;
  accuracy: number;
  standardError: number | null;
  interval: Interval;
  passK: number[];
  costPer1000: number | null;
  onFrontier: boolean | null;
  slices: { slice: string; tasks: number; accuracy: number; interval: Interval }[];
}

/** Designs that share no task cannot be compared. */
export type PairReport = { a: string; b: string } & (
  | (Paired & { pAdjusted: number })
  | { tasks: 0; difference: null; p: null; pAdjusted: null }
);

export interface Report {
  designs: DesignReport[];
  pairs: PairReport[];
  warnings: string[];
}

function score(
  tasks: readonly Score[],
  means: readonly number[] = tasks.map(shareOf),
): { tasks: number; accuracy: number; interval: Interval } {
  // A task's mean is as noisy as its own runs make it, so a few much-repeated tasks must not lift the rest.
  const repeats = tasks.length / tasks.reduce((sum, { runs }) => sum + 1 / runs, 0);
  return { tasks: tasks.length, accuracy: mean(means), interval: accuracyInterval(means, repeats) };
}

function describe(design: DesignRuns): Omit<DesignReport, "onFrontier"> {
  const scores = design.tasks.map((task) => design.scoreOn(task));
  const means = scores.map(shareOf);
  const cost = design.meanCost();
  return {
    design: design.name,
    trials: scores.reduce((sum, { runs }) => sum + runs, 0) / scores.length,
    ...score(scores, means),
    standardError: standardError(means),
    passK: passK(scores),
    // The digits past these depend on the order of the rows.
    costPer1000: cost === null ? null : Number((1000 * cost).toPrecision(12)),
    slices: [...groupBy(design.sliced ? design.tasks : [], (task) => design.sliceOf(task) ?? "(none)")].map(
      ([slice, tasks]) => ({ slice, ...score(tasks.map((task) => design.scoreOn(task))) }),
    ),
  };
}

type Couple = [DesignRuns, DesignRuns];

function couplesOf(designs: readonly DesignRuns[], baseline: string | undefined): Couple[] {
  if (baseline === undefined)
    return designs.flatMap((a, index) => designs.slice(index + 1).map((b): Couple => [a, b]));
  const base = findNamed("design", baseline, designs, ({ name }) => name);
  if (designs.length === 1) throw new InputError(`There is no other design to compare with ${base.name}.`);
  return designs.filter((design) => design !== base).map((design) => [design, base]);
}

function comparePairs(couples: readonly Couple[], onProgress?: (share: number) => void): PairReport[] {
  const pairs = couples.map(([first, second], index) => {
    onProgress?.(index / couples.length);
    const shared = matchups(first, second);
    return { a: first.name, b: second.name, paired: shared.length > 0 ? compareScores(shared) : null };
  });
  const adjusted = holm(pairs.flatMap(({ paired }) => paired?.p ?? []));
  return pairs.map(({ a, b, paired }) => {
    if (!paired) return { a, b, tasks: 0, difference: null, p: null, pAdjusted: null };
    const pAdjusted = adjusted.shift() ?? 1;
    return { a, b, ...paired, pAdjusted, ahead: aheadAt(pAdjusted, paired.difference) };
  });
}

function cautions(designs: readonly DesignReport[], pairs: readonly PairReport[], tasks: number): string[] {
  const partial = designs.filter((design) => design.tasks < tasks);
  const apart = pairs.filter((pair) => pair.tasks === 0);
  const unpriced = designs.filter(({ costPer1000 }) => costPer1000 === null);
  return [
    partial.length > 0 &&
      `The designs were scored on different tasks: of ${tasks} in all, ${list(partial.map(({ design, tasks }) => `${design} has ${tasks}`))}. Their accuracies and the frontier do not compare like with like. Each pair is compared on the tasks that both have.`,
    apart.length > 0 &&
      `${count(apart.length, "pair of designs shares", "pairs of designs share")} no task and cannot be compared, such as ${apart[0]?.a} and ${apart[0]?.b}.`,
    unpriced.length > 0 &&
      unpriced.length < designs.length &&
      `A cost is missing for ${list(unpriced.map(({ design }) => design))}, so the frontier leaves that out.`,
  ].filter((caution) => caution !== false);
}

export interface ReportOptions {
  /** Each other design is compared with this one, and with no other. */
  baseline?: string;
  onProgress?(share: number): void;
}

/** Every pair is compared, so the work grows with the square of this. */
const mostDesigns = 50;

export function refuseManyDesigns(designs: number): void {
  if (designs > mostDesigns)
    throw new InputError(
      `There are too many designs: the limit is ${mostDesigns}. Is the right column read as the design?`,
    );
}

export function reportOnTally(tally: Tally, { baseline, onProgress }: ReportOptions = {}): Report {
  refuseManyDesigns(tally.designs.length);
  const designs = markFrontier(tally.designs.map(describe), ({ costPer1000 }) => costPer1000);
  const pairs = comparePairs(couplesOf(tally.designs, baseline), onProgress);
  return { designs, pairs, warnings: cautions(designs, pairs, tally.taskNames.length) };
}

export function tallyOf(rows: readonly ResultRow[]): Tally {
  const tally = new Tally();
  for (const [name, runs] of groupBy(rows, ({ design }) => design)) {
    const design = tally.addDesign(name);
    for (const { task, correct, cost, slice } of runs) design.add(tally.taskOf(task), correct, cost, slice);
  }
  return tally;
}

/** The course's statistics, for anyone's results. A task that a design has more than once is a task with repeats. */
export function report(rows: readonly ResultRow[], options?: ReportOptions): Report {
  return reportOnTally(tallyOf(rows), options);
}

/** The course's own runs, with the columns of their exported table, which `report` reads back. */
export function resultTable(entries: readonly Scored[]): (ResultRow & Cells)[] {
  return entries.flatMap((entry) =>
    entry.results.flatMap((results, index) =>
      results.map(({ task, verdict, totals }) => ({
        task: task.id,
        design: entryName(entry),
        trial: entry.repeats[index] ?? 1,
        slice: task.slice,
        correct: verdict?.correct === true,
        cost: totals.cost,
        input_tokens: totals.inputTokens,
        output_tokens: totals.outputTokens,
        model_ms: totals.ms,
        outcome: verdict?.outcome ?? null,
      })),
    ),
  );
}
