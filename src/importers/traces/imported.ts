import type { Actor } from "../../engine/trace";
import type { Call, ReplyFacts, Tokens, Turn } from "./messages/turn";

interface StepBase {
  /** The part of the file that the step came from. */
  raw: unknown;
  /** The course's own traces number and narrate their steps. */
  id?: string;
  summary?: string;
}

/** Whatever is neither a model call nor a tool call: a message, a span of code, a result that answers no call. */
export interface PlainStep extends StepBase {
  kind: "plain";
  actor: Actor;
  summary: string;
  input?: unknown;
  output: unknown;
  /** The role of a message that is shown, but could be counted as nothing. */
  unknownRole?: string;
}

export interface ReplyStep extends StepBase, ReplyFacts {
  kind: "reply";
  actor: "model";
  reply: Turn;
  /** The first `length` of `turns`, so that a conversation's steps share one list. `size` is in characters. */
  prompt: { turns: readonly Turn[]; length: number; size: number };
  /** False where no count is owed: the call failed, came before the log began, or is in the run's `pooled`. */
  metered: boolean;
  /** In a trace with tool spans: the calls asked for here that have neither a span nor a result. */
  dropped?: Call[];
}

export interface CallStep extends StepBase {
  kind: "call";
  actor: "tool";
  call: Call;
  outcome: "ok" | "error" | "none";
  /** Undefined where the call ended but the file does not say with what. */
  result: unknown;
  ms: number | null;
}

export type ImportedStep = PlainStep | ReplyStep | CallStep;

export interface ImportedRun {
  /** The `name` of a format or a dialect. */
  format: string;
  /** Given where several files were read together. */
  file?: string;
  /** What the file calls the run, if anything. */
  name: string | null;
  /** The request that started it. */
  request: string | null;
  steps: ImportedStep[];
  /** Counts that cover several model calls at once. */
  pooled: Tokens[];
  /** Only the course's own runs are scored. */
  verdict?: { correct: boolean; got: string };
}

export interface ImportedTrace {
  /** That of its runs, or "mixed". */
  format: string;
  runs: ImportedRun[];
  /** What was left out, or must be known to read the totals. */
  notes: string[];
}
