import { groupBy } from "../../engine/collections";
import { t } from "../../engine/language/messages";
import { formatNumber } from "../../measure/format";
import type { ImportedRun } from "./imported";
import { shortKey } from "./loose";
import { toolName } from "./sentence";
import { callsIn } from "./tally";

export interface Sequence {
  tools: string[];
  /** Positions in the file's runs, from 0. */
  runs: number[];
}

export function toolsOf({ steps }: ImportedRun): string[] {
  return callsIn(steps).map(({ call }) => call.name);
}

/** The runs grouped by the tools that they call, in order. The commonest comes first. */
export function sequencesOf(runs: readonly ImportedRun[]): Sequence[] {
  const called = runs.map(toolsOf);
  const groups = groupBy(called.keys(), (index) => shortKey(JSON.stringify(called[index])));
  return [...groups.values()]
    .map((group) => ({ tools: called[group[0] ?? 0] ?? [], runs: group }))
    .sort((a, b) => b.runs.length - a.runs.length);
}

/** Such as `search ×2 → book`. */
export function describeSequence(tools: readonly string[], most: number = 6): string {
  const parts: string[] = [];
  let at = 0;
  while (at < tools.length && parts.length < most) {
    const start = at;
    while (tools[at] === tools[start]) at += 1;
    parts.push(`${toolName(tools[start] ?? "")}${at - start > 1 ? ` ×${formatNumber(at - start)}` : ""}`);
  }
  if (at < tools.length) parts.push(t("{n} more", { n: formatNumber(tools.length - at) }));
  return parts.join(" → ") || t("no tool calls");
}

/** Fewer runs than this say little about the next one. */
const enoughRuns = 10;

/** What the sequences suggest. It is a sign and no proof: runs with the same tools may still differ in arguments. */
export function readSequences(sequences: readonly Sequence[]): string {
  const total = sequences.reduce((sum, { runs }) => sum + runs.length, 0);
  if (sequences.every(({ tools }) => tools.length === 0)) return "No run calls a tool.";
  if (total === 1) return "One run cannot show whether the path varies. That takes a file with many.";
  const top = sequences.slice(0, 3).filter(({ runs }) => runs.length > 1);
  if (top.length === 0) return `Each of the ${formatNumber(total)} runs takes a path of its own.`;
  const covered = top.reduce((sum, { runs }) => sum + runs.length, 0);
  const paths = top.length === 1 ? "the same sequence" : `one of ${top.length} sequences`;
  const fact = `${formatNumber(covered)} of ${formatNumber(total)} runs follow ${paths}.`;
  if (total < enoughRuns) return `${fact} That is too few runs to judge by.`;
  if (covered >= 0.8 * total) return `${fact} That is a sign that a workflow would do.`;
  return covered >= 0.5 * total
    ? `${fact} A workflow could take those, but the rest vary.`
    : `${fact} Most runs take other paths.`;
}
