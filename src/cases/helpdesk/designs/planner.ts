import { checkPlan } from "../../../engine/plans/check";
import { executePlan } from "../../../engine/plans/execute";
import type { HelpdeskRun, Job } from "../desk";
import { Evidence } from "../evidence";
import { toProposal } from "../moves";
import { planPrompt, ReadPlan, Resolution, resolutionPrompt } from "../prompts/planner";
import { submit } from "../submit";
import { twice } from "../tools";

// #region design
export async function planner(job: Job, run: HelpdeskRun): Promise<void> {
  const plan = await run.ask("plan the reads", planPrompt(job), ReadPlan);
  const verdict = checkPlan(plan, job.rulebook);
  run.decide("check the plan", { violations: verdict.violations }, plan);
  if (!verdict.valid) return run.stop("rejected-plan", "The checker rejected the plan.");

  const evidence = new Evidence(run);
  const record = await executePlan(verdict.plan, {
    use: (tool, args) => twice(() => evidence.read(tool, args)),
  });

  const { step } = await run.ask(
    "propose the resolution",
    resolutionPrompt(job, record),
    Resolution,
  );
  const proposal = toProposal(step);
  const objection = evidence.objection(proposal);
  if (objection) return run.stop("guard", run.decide("refuse the step", objection));
  await submit(proposal, job, run);
}
// #endregion
