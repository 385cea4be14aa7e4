import { type PlanStep, readPlan, type Violation } from "./plan";
import type { Rulebook } from "./rulebook";
import { type PlanRule, standardRules } from "./rules";

/** Only this file can make one, so a plan cannot reach the executor without passing the checker. */
class CheckedPlan {
  readonly #steps: string;

  constructor(
    steps: readonly PlanStep[],
    readonly rulebook: Rulebook,
  ) {
    this.#steps = JSON.stringify(steps);
  }

  /** A fresh copy each time: what was checked cannot be changed afterwards. */
  get steps(): PlanStep[] {
    return JSON.parse(this.#steps);
  }
}

export type { CheckedPlan };

export type PlanVerdict =
  { valid: true; violations: Violation[]; plan: CheckedPlan } | { valid: false; violations: Violation[] };

export interface CheckOptions {
  /** A case's own rules, beyond the rulebook's. */
  rules?: readonly PlanRule[];
  /** Ids of results that exist before the plan starts. */
  earlier?: Iterable<string>;
}

/** Judges any value as a plan. It touches no tool, and returns every violation in step order. */
export function checkPlan(
  input: unknown,
  rulebook: Rulebook,
  { rules = [], earlier = [] }: CheckOptions = {},
): PlanVerdict {
  const { steps, length, violations } = readPlan(input);
  if (length === null) return { valid: false, violations };
  const context = { steps, length, rulebook, earlier: new Set(earlier) };
  for (const rule of [...standardRules, ...rules])
    for (const violation of rule(context)) violations.push(violation);
  violations.sort((a, b) => (a.step ?? 0) - (b.step ?? 0));
  return violations.length > 0
    ? { valid: false, violations }
    : { valid: true, violations, plan: new CheckedPlan(steps, rulebook) };
}
