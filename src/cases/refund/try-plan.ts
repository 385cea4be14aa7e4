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
