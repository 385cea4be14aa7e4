import { checkPlan, type PlanVerdict } from "../../engine/plans/check";
import { type Executed, executePlan } from "../../engine/plans/execute";
import type { Rulebook } from "../../engine/plans/rulebook";
import type { Billing } from "./content";
import { refundGuard } from "./guards";
import { type Refund, type Till, useTool } from "./tools";

export interface PlanTrial {
  verdict: PlanVerdict;
  /** Empty for a rejected plan. */
  record: Executed[];
  refunds: Refund[];
}

// #region trial
export async function tryPlan(
  plan: unknown,
  rulebook: Rulebook,
  billing: Billing,
): Promise<PlanTrial> {
  const verdict = checkPlan(plan, rulebook);
  if (!verdict.valid) return { verdict, record: [], refunds: [] };

  const till: Till = { billing, refunds: [] };
  const record = await executePlan(verdict.plan, {
    use: async (tool, args) => useTool(tool, args, till),
    guards: [refundGuard],
  });
  return { verdict, record, refunds: till.refunds };
}
// #endregion

/** What a trial left undone, or null. The guard lets only the duplicate through, so any refund is the right one. */
export function shortfallOf({
  record,
  refunds,
}: Omit<PlanTrial, "verdict">): string | null {
  const last = record.at(-1);
  if (last && last.status !== "done")
    return `It stops at step ${last.step.number}. ${last.message}`;
  return refunds.length === 0 ? "It refunds nothing." : null;
}
