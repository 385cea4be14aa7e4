import type { Model } from "../engine/model";
import type { Stop } from "../engine/trace";
import { findNamed } from "../engine/words";
import type { OpenCase, TaskInfo, Verdict } from "./case";
import type { Prices } from "./cost";
import { type Score, shareOf } from "./pairs/gaps";
import { accuracyInterval, type Interval, mean, median, passK } from "./statistics";
import { type Billed, billedCalls, costOfCalls, sumKnown, type Totals, totalsOf } from "./totals";

/** A design with a model: one point on a chart. */
export interface Entry {
  design: string;
  model: string | null;
  repeats: number[];
}

export function entryName({ design, model }: Pick<Entry, "design" | "model">): string {
  return model === null ? design : `${design}/${model}`;
}

export function findEntry<T extends Entry>(entries: readonly T[], name: string): T {
  return findNamed("fully recorded design and model", name, entries, entryName);
}

export interface TaskResult {
  task: TaskInfo;
  /** Null for a run that left its recording. */
  verdict: Verdict | null;
  stop: Stop;
  totals: Totals;
  /** What the cost is made of, so that it can be priced again. */
  billed: Billed[];
}

export interface Summary {
  tasks: number;
  repeats: number;
  /** Tasks right, as a mean over the repeats. */
  right: number;
  accuracy: number;
  interval: Interval;
  /** The share of tasks right on all of k repeats, from k = 1. */
  passK: number[];
  /** Means for one task. */
  inputTokens: number | null;
  outputTokens: number | null;
  steps: number;
  toolCalls: number;
  modelDecisions: number;
  costPer1000: number | null;
  /** Of the first repeat, since later ones may have been recorded several calls at a time. */
  medianMs: number | null;
  /** Sums over the tasks, as a mean over the repeats. */
  counts: Record<string, number>;
}

/** An entry's results: for each repeat, a list in the order of the tasks. */
export interface Scored extends Entry {
  results: TaskResult[][];
}

export async function evaluate(
  opened: OpenCase,
  design: string,
  models: readonly Model[],
  prices: Prices,
  tasks: readonly TaskInfo[] = opened.tasks,
): Promise<TaskResult[]> {
  const results: TaskResult[] = [];
  for (const task of tasks) {
    const { trace, verdict } = await opened.attempt(task.id, design, models);
    const { steps, stop } = trace;
    results.push({ task, verdict, stop, totals: totalsOf(steps, prices), billed: billedCalls(steps) });
  }
  return results;
}

export function reprice(entry: Scored, prices: Prices): Scored {
  const results = entry.results.map((repeat) =>
    repeat.map((result) => ({
      ...result,
      totals: { ...result.totals, cost: costOfCalls(result.billed, prices) },
    })),
  );
  return { ...entry, results };
}

export function unscored(repeats: readonly TaskResult[][]): TaskResult[] {
  return repeats.flat().filter(({ verdict }) => verdict === null);
}

export function inSlice(repeats: readonly TaskResult[][], slice: string | undefined): TaskResult[][] {
  return repeats.map((results) => results.filter(({ task }) => slice === undefined || task.slice === slice));
}

export function slicesOf(tasks: readonly TaskInfo[]): string[] {
  return [...new Set(tasks.map(({ slice }) => slice))];
}

export function taskScores(repeats: readonly TaskResult[][]): Score[] {
  return (repeats[0] ?? []).map((_result, index) => ({
    right: repeats.filter((results) => results[index]?.verdict?.correct).length,
    runs: repeats.length,
  }));
}

/** Each task's share of right repeats. */
export function taskMeans(repeats: readonly TaskResult[][]): number[] {
  return taskScores(repeats).map(shareOf);
}

/** Every run must be scored: check `unscored` first. */
export function summarise(repeats: readonly TaskResult[][]): Summary {
  const all = repeats.flat();
  if (all.length === 0 || unscored(repeats).length > 0)
    throw new Error("Only a full set of scored runs has a summary.");
  const means = taskMeans(repeats);
  const per = (pick: (totals: Totals) => number | null, scale: number = 1): number | null => {
    const sum = sumKnown(all.map(({ totals }) => pick(totals)));
    return sum === null ? null : (scale * sum) / all.length;
  };
  const [first = []] = repeats;
  const times = first.flatMap(({ totals }) => totals.ms ?? []);
  return {
    tasks: means.length,
    repeats: repeats.length,
    right: means.reduce((sum, value) => sum + value, 0),
    accuracy: mean(means),
    interval: accuracyInterval(means, repeats.length),
    passK: passK(taskScores(repeats)),
    inputTokens: per((totals) => totals.inputTokens),
    outputTokens: per((totals) => totals.outputTokens),
    steps: mean(all.map(({ totals }) => totals.steps)),
    toolCalls: mean(all.map(({ totals }) => totals.toolCalls)),
    modelDecisions: mean(all.map(({ totals }) => totals.modelDecisions)),
    costPer1000: per((totals) => totals.cost, 1000),
    medianMs: times.length === first.length ? median(times) : null,
    counts: tally(all, repeats.length),
  };
}

function tally(results: readonly TaskResult[], repeats: number): Record<string, number> {
  const sums = new Map<string, number>();
  for (const { verdict, stop } of results) {
    const halted = stop.reason !== "completed" && stop.reason !== "miss";
    const counts = {
      ...verdict?.counts,
      stops: Number(halted),
      "stops scored as right": Number(halted && verdict?.correct),
    };
    for (const [name, value] of Object.entries(counts)) sums.set(name, (sums.get(name) ?? 0) + value);
  }
  return Object.fromEntries([...sums].map(([name, sum]) => [name, sum / repeats]));
}
