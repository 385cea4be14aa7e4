import * as z from "zod/mini";
import { InputError } from "../engine/input-error";
import { t } from "../engine/language/messages";
import { unknownName } from "../engine/words";
import { findTask } from "./case";
import { findEntry, inSlice, type Scored, type Summary, slicesOf, summarise } from "./evaluate";
import {
  formatDifference,
  formatDollars,
  formatInterval,
  formatNumber,
  formatP,
  formatPercent,
  formatSeconds,
} from "./format";
import { formatTasksToTell } from "./paired";
import { headToHead, standings } from "./standings";
import { sumKnown } from "./totals";

/** Names one number about the recorded runs. `of` is "design/model", or a design alone if it has no model. */
export const FigureSpec = z.strictObject({
  of: z.string(),
  measure: z.string(),
  slice: z.optional(z.string()),
  task: z.optional(z.string()),
  repeat: z.optional(z.int()),
});
export type FigureSpec = z.infer<typeof FigureSpec>;

export interface Figure {
  value: number | null;
  text: string;
}

const as = (format: (value: number | null) => string, value: number | null): Figure => ({
  value,
  text: format(value),
});
const tenths = (value: number | null): string => formatNumber(value, 1);

const measures = new Map<string, (summary: Summary) => Figure>([
  ["accuracy", ({ accuracy }) => ({ value: accuracy, text: formatPercent(accuracy) })],
  ["interval", ({ interval }) => ({ value: interval[1] - interval[0], text: formatInterval(interval) })],
  ["tasks", ({ tasks }) => as(tenths, tasks)],
  ["repeats", ({ repeats }) => as(tenths, repeats)],
  ["always right", ({ passK }) => ({ value: passK.at(-1) ?? 0, text: formatPercent(passK.at(-1) ?? 0) })],
  ["right", ({ right }) => as(tenths, right)],
  ["wrong", ({ right, tasks }) => as(tenths, tasks - right)],
  ["cost", ({ costPer1000 }) => as(formatDollars, costPer1000)],
  ["tokens", ({ inputTokens, outputTokens }) => as(formatNumber, sumKnown([inputTokens, outputTokens]))],
  ["input tokens", ({ inputTokens }) => as(formatNumber, inputTokens)],
  ["output tokens", ({ outputTokens }) => as(formatNumber, outputTokens)],
  ["time", ({ medianMs }) => as(formatSeconds, medianMs)],
  ["steps", ({ steps }) => as(tenths, steps)],
  ["tool calls", ({ toolCalls }) => as(tenths, toolCalls)],
  ["model decisions", ({ modelDecisions }) => as(tenths, modelDecisions)],
]);

/** The entry that a figure names, cut to one repeat if it names one. */
export function entryOf(entries: readonly Scored[], { of, repeat }: FigureSpec): Scored {
  const entry = findEntry(entries, of);
  if (repeat === undefined) return entry;
  const results = entry.results[entry.repeats.indexOf(repeat)];
  if (!results) throw new InputError(unknownName("repeat", String(repeat), entry.repeats.map(String)));
  return { ...entry, repeats: [repeat], results: [results] };
}

export function figureOf(entries: readonly Scored[], spec: FigureSpec): Figure {
  const { of, measure, slice, task } = spec;
  const entry = entryOf(entries, spec);
  const tasks = (entry.results[0] ?? []).map((result) => result.task);
  if (slice !== undefined && !slicesOf(tasks).includes(slice))
    throw new InputError(unknownName("slice", slice, slicesOf(tasks)));
  if (task !== undefined) findTask(tasks, task);
  if (measure === "on frontier") {
    const on = standings(entries, slice)[entries.indexOf(findEntry(entries, of))]?.onFrontier ?? null;
    return {
      value: on === null ? null : Number(on),
      text: on ? t("on the frontier") : t("off the frontier"),
    };
  }
  const chosen = inSlice(entry.results, slice).map((results) =>
    results.filter((result) => task === undefined || result.task.id === task),
  );
  if (chosen[0]?.length === 0) throw new InputError(`Task ${task} is not in the slice ${slice}.`);
  const summary = summarise(chosen);
  const counts = new Map(Object.entries(summary.counts));
  const figure = measures.get(measure)?.(summary);
  if (figure) return figure;
  if (counts.has(measure)) return as(tenths, counts.get(measure) ?? null);
  throw new InputError(
    `There is no measure "${measure}". There are: ${[...measures.keys(), "on frontier", ...counts.keys()].join(", ")}.`,
  );
}

/** How many times one entry's figure is another's. */
export function ratioOf(entries: readonly Scored[], spec: FigureSpec, over: string): Figure {
  const [top, bottom] = [figureOf(entries, spec).value, figureOf(entries, { ...spec, of: over }).value];
  if (top === null || !bottom)
    throw new InputError(`${spec.of} over ${over} has no ratio: a ${spec.measure} is unknown or zero.`);
  const value = top / bottom;
  return { value, text: formatNumber(value, value < 10 ? 1 : 0) };
}

const measuresOfTwo = ["wins", "p", "difference", "tasks to tell", "break-even"];

/** A figure about two entries on the same tasks. */
export function figureAgainst(entries: readonly Scored[], spec: FigureSpec, against: string): Figure {
  const gap = (measure: string): number =>
    (figureOf(entries, { ...spec, measure }).value ?? Number.NaN) -
    (figureOf(entries, { ...spec, measure, of: against }).value ?? Number.NaN);
  const [extraCost, extraRight] = [gap("cost") / 1000, gap("accuracy")];
  const pair = headToHead(entryOf(entries, spec), entryOf(entries, { ...spec, of: against }), spec.slice);
  const { wins, p } = pair;
  if (spec.task !== undefined)
    throw new InputError("Two entries are compared over many tasks, and not over one.");
  if (spec.measure === "wins") return as(formatNumber, wins);
  if (spec.measure === "p") return { value: p, text: formatP(p) };
  if (spec.measure === "difference")
    return { value: pair.difference, text: formatDifference(pair.difference, pair.interval) };
  if (spec.measure === "tasks to tell") return as(formatTasksToTell, pair.tasksToTell);
  if (spec.measure !== "break-even")
    throw new InputError(unknownName("measure of two entries", spec.measure, measuresOfTwo));
  // What one wrong task must cost for the dearer entry to pay for itself.
  if (extraCost > 0 && extraRight > 0) return as(formatDollars, extraCost / extraRight);
  throw new InputError(
    `${spec.of} has no break-even against ${against}: it is not both dearer and more accurate.`,
  );
}
