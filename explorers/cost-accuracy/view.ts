import { t } from "../../src/engine/language/messages";
import type { Actor } from "../../src/engine/trace";
import {
  entryName,
  inSlice,
  type Scored,
  type Summary,
  summarise,
  type TaskResult,
} from "../../src/measure/evaluate";
import { toFields } from "../trace/state";
import { commas } from "../ui/punctuate";
import { type CaseInfo, type Choice, titleOf } from "../ui/runs/case-info";
import { type Fields, withFields } from "../ui/state/address";
import type { Assumptions } from "./assumptions.build";

export const viewNames = ["chart", "columns", "grid", "pair", "repeats", "bill"] as const;
export type View = (typeof viewNames)[number];

export type Run = TaskResult & Choice;

/** An entry as the views show it: named, and summed up over the chosen slice alone. */
export interface Compared extends Scored, Omit<Summary, "repeats"> {
  results: Run[][];
  name: string;
  designTitle: string;
  /** Names the design and the model. */
  title: string;
  /** Who picks the path. */
  actor: Actor;
}

/** What every view is drawn from. */
export interface ViewProps {
  caseInfo: CaseInfo;
  /** Priced as the reader has set. */
  entries: Compared[];
  /** The entries that a view of two or three starts with. */
  featured: string[];
  assumptions: Assumptions;
  fields: Fields;
  update(change: Fields): void;
  /** The trace explorer that tasks open in. `page` is empty when it is on this page. */
  traces: { page: string; id: string };
  /** In the page's first HTML, where a long list stops below its fold. */
  preview?: boolean;
  /** A preview that waits behind a guess shows only on paper or with no script, so one still drawing is enough. */
  behindGuess?: boolean;
}

export function compared(caseInfo: CaseInfo, entry: Scored, slice?: string): Compared {
  const { design, model, repeats } = entry;
  const results = inSlice(entry.results, slice).map((runs, at) =>
    runs.map((run) => ({ ...run, design, model, repeat: repeats[at] ?? 1 })),
  );
  const designTitle = titleOf(caseInfo, design);
  const title = commas([designTitle, model ?? t("no model")]);
  const actor = caseInfo.designs.find(({ name }) => name === design)?.lead ?? "code";
  return { ...summarise(results), ...entry, results, name: entryName(entry), designTitle, title, actor };
}

export const isWrong = ({ verdict }: Run): boolean => !verdict?.correct;

/** An entry's run of one task in each repeat. */
export const runsOf = ({ results }: Compared, task: number): Run[] =>
  results.flatMap((runs) => runs[task] ?? []);

/** Opens a run at the step that is blamed. The chart has told how it went, so the trace need not hold that back. */
export function linkTo({ page, id }: ViewProps["traces"], run: Run, ...beside: Run[]): string {
  const step = Number.parseInt(run.verdict?.blame?.step ?? "1", 10);
  const opened = toFields({ task: run.task.id, lanes: [run, ...beside], lane: 0, step });
  return page + withFields(id, { ...opened, verdict: "shown" });
}
