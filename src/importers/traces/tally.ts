import { sumKnown } from "../../measure/totals";
import type { CallStep, ImportedRun, ImportedStep, ReplyStep } from "./imported";
import type { Tokens } from "./messages/turn";

export interface Tally {
  modelCalls: number;
  toolCalls: number;
  /** Null if any call that owes a count has none. */
  inputTokens: number | null;
  outputTokens: number | null;
  /** The sum of the counts that are given, and how many model calls give none. */
  counted: { input: number; output: number; missing: number };
  /** The sum of the model calls' times. */
  ms: number | null;
}

export function repliesIn(steps: readonly ImportedStep[]): ReplyStep[] {
  return steps.filter((step) => step.kind === "reply");
}

export function callsIn(steps: readonly ImportedStep[]): CallStep[] {
  return steps.filter((step) => step.kind === "call");
}

export function tally(runs: readonly Pick<ImportedRun, "format" | "steps" | "pooled">[]): Tally {
  const replies = runs.flatMap(({ steps }) => repliesIn(steps));
  const owed = replies.filter(({ metered }) => metered).map(({ tokens }) => tokens);
  const counts = [...owed, ...runs.flatMap(({ pooled }) => pooled)];
  // Only the course's own traces are sure to show every model call, so only there does none mean zero.
  const silent = counts.length === 0 && runs.some(({ format }) => format !== "who-decides");
  const total = (side: keyof Tokens): number | null =>
    silent ? null : sumKnown(counts.map((each) => each?.[side] ?? null));
  const given = (side: keyof Tokens): number => counts.reduce((sum, each) => sum + (each?.[side] ?? 0), 0);
  return {
    modelCalls: replies.length,
    toolCalls: runs.reduce((sum, { steps }) => sum + callsIn(steps).length, 0),
    inputTokens: total("input"),
    outputTokens: total("output"),
    counted: {
      input: given("input"),
      output: given("output"),
      missing: owed.filter((each) => each === null || each.input === null || each.output === null).length,
    },
    ms: silent ? null : sumKnown(replies.map(({ ms }) => ms)),
  };
}
