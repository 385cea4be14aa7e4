import type { TaskResult } from "../../src/measure/evaluate";
import { mean } from "../../src/measure/statistics";
import { sumKnown } from "../../src/measure/totals";
import type { Assumptions } from "./assumptions.build";

export const daysAMonth = 30;

/** US dollars a month. The total is unknown when the cost of the tokens is. */
export interface Bill {
  tokens: number | null;
  people: number;
  errors: number;
  total: number | null;
}

/** How often each line applies to a design's runs, as shares. */
export interface Rates {
  work: number[];
  errors: number[];
}

function applies({ outcome, count }: { outcome?: string; count?: string }, { verdict }: TaskResult): boolean {
  return (
    (outcome === undefined || verdict?.outcome === outcome) &&
    (count === undefined || (verdict?.counts[count] ?? 0) > 0)
  );
}

export function ratesOf(runs: readonly TaskResult[], { work, errors }: Assumptions): Rates {
  const kinds = runs.map((run) =>
    run.verdict?.correct ? -1 : errors.findIndex((kind) => applies(kind, run)),
  );
  return {
    work: work.map((each) => mean(runs.map((run) => Number(applies(each, run))))),
    errors: errors.map((_each, index) => mean(kinds.map((kind) => Number(kind === index)))),
  };
}

export function monthlyBill(costPer1000: number | null, rates: Rates, assumed: Assumptions): Bill {
  const tasks = assumed.tasksADay * daysAMonth;
  const weigh = (shares: number[], weights: number[]): number =>
    tasks * shares.reduce((sum, share, index) => sum + share * (weights[index] ?? 0), 0);
  const tokens = costPer1000 === null ? null : (tasks * costPer1000) / 1000;
  const wages = assumed.work.map(({ minutes }) => (minutes / 60) * assumed.dollarsAnHour);
  const losses = assumed.errors.map(({ dollars }) => dollars);
  const people = weigh(rates.work, wages);
  const errors = weigh(rates.errors, losses);
  return { tokens, people, errors, total: sumKnown([tokens, people, errors]) };
}

/** The index of the least known total, or -1. */
export function cheapest(totals: readonly (number | null)[]): number {
  return totals.indexOf(Math.min(...totals.filter((total) => total !== null)));
}

export interface Crossing {
  at: number;
  /** The design that is cheapest beyond that value, by its index. */
  to: number;
}

/**
 * The nearest values of one assumption, below and above `now`, at which another design becomes the
 * cheapest. Each total is a straight line in any one assumption, so two points give it exactly.
 */
export function crossings(
  totalsAt: (value: number) => (number | null)[],
  now: number,
): { below?: Crossing; above?: Crossing } {
  const best = cheapest(totalsAt(now));
  const atOne = totalsAt(1);
  const lines = totalsAt(0).flatMap((start, to) =>
    start === null ? [] : { to, start, slope: (atOne[to] ?? start) - start },
  );
  const ours = lines.find(({ to }) => to === best);
  const met = lines.flatMap(({ to, start, slope }) => {
    const steeper = slope - (ours?.slope ?? slope);
    const parallel = Math.abs(steeper) <= 1e-9 * Math.max(slope, start);
    return !ours || parallel ? [] : { to, steeper, at: (ours.start - start) / steeper };
  });
  met.sort(
    (a, b) => Math.abs(a.at - now) - Math.abs(b.at - now) || Math.abs(b.steeper) - Math.abs(a.steeper),
  );
  return {
    below: met.find(({ steeper, at }) => steeper > 0 && at > 0),
    above: met.find(({ steeper }) => steeper < 0),
  };
}
