import type { Limits } from "../engine/budget";
import type { Image } from "../engine/image";
import { t } from "../engine/language/messages";
import type { Model } from "../engine/model";
import type { Given } from "../engine/run";
import type { Schema } from "../engine/schema";
import type { Actor, Step, Trace } from "../engine/trace";
import { findNamed } from "../engine/words";

export { TaskId, taskList } from "./task-list";

/** "scored", "dev", or the name of a further set, such as "fresh". */
export type TaskSet = string;

/** A design that is answered from other designs' recordings. */
export interface Replays {
  /** One design for all of `models`, or a design for each `run.withNextModel()` in turn. */
  replays: string | string[];
  /** Left out, the design is scored with every model that has all of those recordings. */
  models?: string[];
}

export interface DesignInfo {
  name: string;
  title: string;
  summary: string;
  /** Who picks the path. A chart colours the design by it. */
  lead: Actor;
  /** The design's file, from the project's root. */
  source: string;
  /** A design that calls no model, or that replays another's recordings, is never recorded itself. */
  models: "none" | "own" | Replays;
}

export interface TaskInfo {
  id: string;
  slice: string;
  from: string;
  text: string;
  /** The right result, as a phrase. */
  expected: string;
  why: string | null;
  /** The text in the reader's language, where a page has it. No design sees it. */
  translation?: string;
  /** The pictures that came with it, if any did. */
  images?: Image[];
}

export interface Verdict {
  outcome: string;
  correct: boolean;
  /** What the run proposed, as a phrase. */
  got: string;
  /** The step where a wrong run went wrong, where code can tell. */
  blame: { step: string; reason: string } | null;
  /** What the customer would read. */
  reply: string | null;
  /** Set when a person refused the proposal, so that nothing came of it. */
  refused?: true;
  /** The case's own tallies, by the name that a table prints. */
  counts: Record<string, number>;
}

export interface Attempted {
  trace: Trace;
  /** Null for a run that is not scored. */
  verdict: Verdict | null;
}

/** A limit that a reader can change. It must not appear in any prompt. */
export interface LimitInfo {
  name: string;
  title: string;
  value: number;
  /** The designs that it binds, if not all. */
  designs?: string[];
}

/** New values, by the limit's name. */
export type ChangedLimits = Readonly<Record<string, number>>;

export interface ToolInfo {
  name: string;
  result: Schema;
  /** Whether a call changes the world. */
  writes?: boolean;
}

export interface OwnTask {
  text: string;
  /** One of the case's `senders`. */
  from?: string;
}

/** How a run ended, with no word on whether that was right. */
export type Ending = Pick<Verdict, "got" | "reply" | "refused">;

/** The score is the proposal's, which is not the whole story if a person then refused it. */
export function verdictWords({ correct, refused }: Pick<Verdict, "correct" | "refused">): string {
  if (refused) return correct ? t("Right proposal, but refused") : t("Wrong proposal, and refused");
  return correct ? t("Right") : t("Wrong");
}

/** What follows the task in a call of `attempt`. */
export type HowToRun = [
  design: string,
  models: readonly Model[],
  given?: ReadonlyMap<string, Given>,
  limits?: ChangedLimits,
  signal?: AbortSignal,
];

/** Runs a reader's own text. It has no label, so it gets an ending and no verdict. */
export interface OwnTasks {
  /** What the text is called: "ticket". */
  noun: string;
  longest: number;
  /** What the reader must know of the case's world to write one. */
  hint: string;
  senders?: { id: string; name: string; facts: string }[];
  attempt(task: OwnTask, ...how: HowToRun): Promise<{ trace: Trace; ending: Ending }>;
}

/** The task id under which the calls for a reader's own text are recorded. */
export const ownTaskId = "own";

/** A case with its content loaded. Commands and explorers know cases only through this. */
export interface OpenCase {
  tasks: TaskInfo[];
  attempt(task: string, ...how: HowToRun): Promise<Attempted>;
  /** One sentence on what a step did. */
  narrate(step: Step): string;
  limits?: LimitInfo[];
  /** Gives a fork its form for a tool's result. Without it, the form follows the real result's shape. */
  tools?: ToolInfo[];
  own?: OwnTasks;
}

/** Reads one of the case's files under `content/cases`, by its name without `.yaml`. It may be absent if the schema is optional. */
export type ReadContent = <T>(name: string, schema: Schema<T>) => T;

/** Reads a picture, by its path from the case's folder. */
export type ReadImage = (path: string) => Image;

export interface Case {
  /** Unused: a case is named by its folder. A case written for version 0.1 states it. */
  name?: string;
  /** Where the tasks and labels came from, as a sentence for the page. The build warns of a case with none. */
  origin?: string;
  /** The scored tasks' file, without `.yaml`. Each other set's has the set's name and a hyphen before that. */
  taskFile?: string;
  /** Its folder under `content/cases`, if that is not its name. */
  folder?: string;
  /** Whether it can be opened on any one task of its `tasks` file. A trace then fetches that task alone. */
  tasksStandAlone?: boolean;
  designs: DesignInfo[];
  open(read: ReadContent, set: TaskSet, readImage?: ReadImage): OpenCase;
}

export const modelWritten = "The tasks are model-written and model-labelled.";

/** Splits "helpdesk/fresh", as a page names a further set. */
export function caseAndSet(name: string): { case: string; set: TaskSet } {
  const [caseName = name, ...set] = name.split("/");
  return { case: caseName, set: set.join("/") || "scored" };
}

export function findTask<Task extends { id: string }>(tasks: readonly Task[], id: string): Task {
  return findNamed("task", id, tasks, (task) => task.id);
}

/** The budgets that a case states, as limits that a reader can change. */
export function budgetLimits({ steps, modelCalls, toolCalls, tokens }: Partial<Limits>): LimitInfo[] {
  return [
    { name: "steps", title: "Steps", value: steps },
    { name: "modelCalls", title: "Model calls", value: modelCalls },
    { name: "toolCalls", title: "Tool calls", value: toolCalls },
    { name: "tokens", title: "Tokens", value: tokens },
  ].flatMap(({ value, ...limit }) =>
    value !== undefined && Number.isFinite(value) ? { ...limit, value } : [],
  );
}
