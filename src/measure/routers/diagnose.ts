import { groupBy } from "../../engine/collections";
import { clip, count, list } from "../../engine/words";
import { type Interval, wilson } from "../statistics";
import { fingerprint, longestMessage } from "./terms";
import { folds, type Labelled, placeOf, type Routed } from "./trial";

/** The first few, and how many more there are. */
export function some(items: readonly (string | number)[]): string {
  const shown = items.slice(0, 5).map((item) => clip(String(item), 40));
  return list(items.length > shown.length ? [...shown, `${items.length - shown.length} more`] : shown);
}

/** What in the messages would make the scores mislead. With no `test`, `train` is cross-validated. */
export function warningsAbout(train: readonly Labelled[], test?: readonly Labelled[]): string[] {
  const byLabel = groupBy(train, ({ label }) => label);
  const byText = groupBy(train, ({ text }) => fingerprint(text));
  const rare = [...byLabel]
    .filter(([, own]) => own.length < folds)
    .map(([label, own]) => `${label} (${own.length})`);
  const copies = [...byText.values()].filter(({ length }) => length > 1);
  const torn = copies.filter((group) => group.some(({ label }) => label !== group[0]?.label));
  const linesOf = (group: readonly Labelled[] = []): string => some(group.map(placeOf));
  const leaked = test?.filter(({ text }) => byText.has(fingerprint(text))) ?? [];
  const unseen = [...new Set(test?.map(({ label }) => label))].filter((label) => !byLabel.has(label));
  const long = [...train, ...(test ?? [])].filter(({ text }) => text.length > longestMessage);
  return [
    rare.length > 0 &&
      `${count(rare.length, "label is", "labels are")} rare, with under ${folds} messages to learn from: ${some(rare)}. Add messages, or merge labels.`,
    copies.length > 0 &&
      `${count(copies.length, "message has", "messages have")} duplicates, such as lines ${linesOf(copies[0])}.${test ? "" : " Copies are held back together. Each still counts as a task, so the intervals are a little narrow."}`,
    torn.length > 0 &&
      `${count(torn.length, "message has", "messages have")} duplicates with different labels, such as lines ${linesOf(torn[0])}. No router can get them all right.`,
    leaked.length > 0 &&
      `${count(leaked.length, "test message is a duplicate", "test messages are duplicates")} of what was trained on, which flatters the scores. In the test file, see ${leaked.length > 1 ? "lines" : "line"} ${linesOf(leaked)}.`,
    unseen.length > 0 &&
      `The test file has ${count(unseen.length, "label")} that the training file lacks, which no router can give: ${some(unseen)}.`,
    long.length > 0 &&
      `${count(long.length, "message is", "messages are")} over ${longestMessage} characters long. The routers read no further than that.`,
  ].filter((warning) => warning !== false);
}

export interface Confusion {
  label: string;
  got: string | null;
  messages: Routed[];
}

/** One router's answers, by right label and given label. The commonest come first. */
export function confusions(routed: readonly Routed[]): Confusion[] {
  return [...groupBy(routed, ({ label, got }) => JSON.stringify([label, got])).values()]
    .flatMap((messages) => (messages[0] ? { label: messages[0].label, got: messages[0].got, messages } : []))
    .sort((a, b) => b.messages.length - a.messages.length);
}

export interface Cut {
  threshold: number;
  kept: number;
  /** The share of the messages that the router keeps. */
  coverage: number;
  /** Of those that it keeps. Null if it keeps none. */
  accuracy: number | null;
  interval: Interval | null;
}

/** What one router would keep, and get right, at each threshold from 0 to 1 in steps of 0.05. */
export function thresholdCurve(routed: readonly Routed[]): Cut[] {
  return Array.from({ length: 21 }, (_each, step) => {
    const threshold = step / 20;
    const kept = routed.filter(({ confidence }) => (confidence ?? 0) >= threshold);
    const accuracy =
      kept.length > 0 ? kept.filter(({ got, label }) => got === label).length / kept.length : null;
    const interval = accuracy === null ? null : wilson(accuracy, kept.length);
    return { threshold, kept: kept.length, coverage: kept.length / routed.length, accuracy, interval };
  });
}
