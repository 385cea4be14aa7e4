import { isObject } from "../schema";
import type { ToolResult } from "../tool";
import { argumentFaults } from "./arguments";
import type { CheckedPlan } from "./check";
import { type PlanStep, replaceReferences } from "./plan";
import { toolRules } from "./rulebook";
import { unmetConditions } from "./when";

/** What happened at one step. `args` are the real values, with references filled in. */
export type Executed = { step: PlanStep; args: Record<string, unknown> } & (
  | { status: "done"; result: unknown }
  /** Stopped before the tool was called. */
  | { status: "blocked"; message: string }
  | { status: "failed"; message: string }
);

/** Looks at a call's real values just before it is made. Returns an objection, or null. */
export type Guard = (
  tool: string,
  args: Record<string, unknown>,
  record: readonly Executed[],
) => string | null;

export interface Executor {
  use(tool: string, args: Record<string, unknown>, step: PlanStep): Promise<ToolResult<unknown>>;
  guards?: readonly Guard[];
  /** Results by step id. It may hold earlier ones, and it gains the new ones. */
  results?: Map<string, unknown>;
}

/** Runs the steps in order, and stops at the first that is blocked or fails. */
export async function executePlan(
  plan: CheckedPlan,
  { use, guards = [], results = new Map() }: Executor,
): Promise<Executed[]> {
  const record: Executed[] = [];
  const called = new Set<string>();
  for (const step of plan.steps) {
    const missing: string[] = [];
    const args = replaceReferences(step.args, (reference) => {
      const [id = "", ...path] = String(reference.$ref).split(".");
      const found = path.reduce(ownField, results.get(id));
      if (found === undefined) missing.push(String(reference.$ref));
      return found === undefined ? reference : found;
    });
    let objection =
      missing.length > 0
        ? `The earlier result has nothing at ${missing[0]}.`
        : brokenRule(plan, { ...step, args }, called);
    for (const guard of guards) objection ??= guard(step.tool, args, record);
    if (objection !== null) return [...record, { step, args, status: "blocked", message: objection }];

    const outcome = await use(step.tool, args, step);
    if (!outcome.ok) return [...record, { step, args, status: "failed", message: outcome.error.message }];
    if (step.id !== null) results.set(step.id, outcome.value);
    called.add(step.tool);
    record.push({ step, args, status: "done", result: outcome.value });
  }
  return record;
}

/** The rules that could not be decided without the real values. */
function brokenRule({ rulebook }: CheckedPlan, call: PlanStep, called: ReadonlySet<string>): string | null {
  const [first] = [
    ...argumentFaults(call.tool, toolRules(rulebook, call.tool) ?? {}, call.args, false),
    ...unmetConditions(call, rulebook, called, false),
  ];
  return first?.message ?? null;
}

/** Data only: "length" and "constructor" are not fields of a result. */
function ownField(value: unknown, field: string): unknown {
  if (Array.isArray(value)) return /^\d+$/.test(field) ? value[Number(field)] : undefined;
  return isObject(value) && Object.hasOwn(value, field) ? value[field] : undefined;
}
