import { count } from "../../engine/words";
import { formatNumber } from "../../measure/format";
import { dialects } from "./dialects/list";
import { type Finding, type FindingKind, findingKinds, findingsIn } from "./findings";
import { formats } from "./formats/list";
import type { ImportedRun, ImportedTrace } from "./imported";
import { type Sequence, sequencesOf } from "./sequences";
import { repliesIn, type Tally, tally } from "./tally";

/** All that the viewer and `inspect` say of a file. */
export interface Inspection extends ImportedTrace {
  formatTitle: string;
  totals: Tally;
  /** For each run. */
  findings: Finding[][];
  /** For each kind of finding: how many there are, and in which runs, by position from 0. */
  found: { kind: FindingKind; count: number; runs: number[] }[];
  sequences: Sequence[];
}

function titleOf(format: string): string {
  const titles = formats.map((each) => each.titles[format]);
  return titles.find(Boolean) ?? dialects.find(({ name }) => name === format)?.title ?? "Several formats";
}

function tokenNotes(runs: readonly ImportedRun[], { modelCalls, counted }: Tally): string[] {
  if (counted.input + counted.output === 0) return [];
  if (counted.missing > 0)
    return [
      `Token counts are missing for ${formatNumber(counted.missing)} of ${count(modelCalls, "model call")}. The rest add up to ${formatNumber(counted.input)} in and ${formatNumber(counted.output)} out.`,
    ];
  const unpooled = runs.filter(({ pooled }) => pooled.length === 0);
  const outside = unpooled.flatMap(({ steps }) => repliesIn(steps)).filter(({ metered }) => !metered).length;
  return outside > 0
    ? [`The token totals leave out ${count(outside, "model call")} that failed or came before the log began.`]
    : [];
}

export function inspectTrace({ format, runs, notes }: ImportedTrace): Inspection {
  const totals = tally(runs);
  const findings = runs.map(({ steps }) => findingsIn(steps));
  const found = findingKinds.map((kind) => {
    const counts = findings.map((all) => all.filter((finding) => finding.kind === kind).length);
    return {
      kind,
      count: counts.reduce((sum, each) => sum + each, 0),
      runs: [...counts.keys()].filter((index) => counts[index] !== 0),
    };
  });
  return {
    format,
    formatTitle: titleOf(format),
    runs,
    notes: [...notes, ...tokenNotes(runs, totals)],
    totals,
    findings,
    found,
    sequences: sequencesOf(runs),
  };
}
