import { retell } from "../../../src/engine/language/retell";
import type { ReplayCall } from "../../../src/engine/replay";
import type { DesignInfo, TaskInfo } from "../../../src/measure/case";
import type { Prices } from "../../../src/measure/cost";
import type { Entry, TaskResult } from "../../../src/measure/evaluate";
import type { Listing } from "../Listing";

/** What an island knows about a case before it fetches anything. */
export interface CaseInfo {
  case: string;
  /** The address of the case's data files. */
  data: string;
  tasksStandAlone?: boolean;
  /** Whether a reader can write a task of their own. */
  own?: boolean;
  /** Where the tasks came from, if the case says. */
  origin?: string;
  /** The locales in which its tasks have a translation. */
  translatedInto?: string[];
  designs: DesignInfo[];
  entries: Entry[];
  prices: Prices;
  /** `mixed` marks a recording that was made on more than one kind of machine. */
  origins: { design: string; model: string; dates: string[]; mixed: boolean }[];
}

/** One recording of one design. */
export interface Choice {
  design: string;
  model: string | null;
  repeat: number;
}

export type Replies = (Choice & { calls: ReplayCall[] })[];

/** Enough of a task to pick it from a list. */
export type TaskTitle = Pick<TaskInfo, "id" | "slice" | "text">;

/** A design's scores. The tasks are stored once, apart, and each repeat's results are in their order. */
export type StoredScores = (Entry & { results: Omit<TaskResult, "task">[][] })[];

export type StepListings = { label: string; marked: [number, number]; listing: Listing }[];

export function titleOf({ designs }: CaseInfo, design: string): string {
  return retell(designs.find(({ name }) => name === design)?.title ?? design);
}

export function designOptions(
  caseInfo: CaseInfo,
  designs: readonly string[],
): { value: string; title: string }[] {
  return [...new Set(designs)].map((value) => ({ value, title: titleOf(caseInfo, value) }));
}

/** The recorded choice nearest to what was asked for, or null if the design has none. */
export function nearestChoice({ entries }: CaseInfo, wanted: Partial<Choice>): Choice | null {
  const ofDesign = entries.filter(({ design }) => design === wanted.design);
  const entry = ofDesign.find(({ model }) => model === wanted.model) ?? ofDesign.at(-1);
  if (!entry) return null;
  const repeat = entry.repeats.find((each) => each === wanted.repeat) ?? entry.repeats[0] ?? 1;
  return { design: entry.design, model: entry.model, repeat };
}

/** Each model that the entries use. A cascade's name holds two. */
export function modelNames({ entries }: CaseInfo): string[] {
  return [...new Set(entries.flatMap(({ model }) => model?.split("+") ?? []))];
}
