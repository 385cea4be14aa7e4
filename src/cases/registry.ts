import { InputError } from "../engine/input-error";
import { checkPlan, type PlanJudge } from "../engine/plans/check";
import { Rulebook } from "../engine/plans/rulebook";
import { unknownName } from "../engine/words";
import type { Case, ReadContent } from "../measure/case";

/** One line for each case with scored tasks. Imports are dynamic, so a page loads only the case it shows. */
const cases = new Map<string, () => Promise<Case>>([
  ["helpdesk", async () => (await import("./helpdesk")).helpdesk],
]);

export const caseNames: string[] = [...cases.keys()];

export async function loadCase(name: string): Promise<Case> {
  const load = cases.get(name);
  if (!load) throw new InputError(unknownName("case", name, caseNames));
  return load();
}

type JudgeMaker = (rulebook: Rulebook) => Promise<PlanJudge>;

const byRulebook: JudgeMaker = async (rulebook) => (plan) => checkPlan(plan, rulebook);

/** One line for each case with a rulebook. */
const judges = new Map<string, JudgeMaker>([
  ["refund", byRulebook],
  ["helpdesk", byRulebook],
]);

export const rulebookNames: string[] = [...judges.keys()];

export function loadPlanJudge(name: string, read: ReadContent): Promise<PlanJudge> {
  const make = judges.get(name);
  if (!make) throw new InputError(unknownName("rulebook", name, rulebookNames));
  return make(read("rulebook", Rulebook));
}
