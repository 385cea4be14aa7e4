import { copy } from "../../engine/copy";
import { executePlan } from "../../engine/plans/execute";
import type { Rulebook } from "../../engine/plans/rulebook";
import { planChecked } from "../../engine/tag";
import { planInCode } from "./code-planner";
import type { Form } from "./content";
import { checkWeatherPlan, type Situation } from "./plan-rules";
import { planPrompt, WeatherPlan } from "./prompts";
import { planned } from "./tags";
import type { Round, WeatherRun, Work } from "./work";

export type Planner = (situation: Situation, run: WeatherRun) => Promise<unknown>;

export const codePlanner: Planner = async (situation, run) =>
  run.decide("plan in code", planInCode(situation), situation, planned) ??
  run.stop("unavailable", "A city has no source left to try.");

export const modelPlanner: Planner = (situation, run) =>
  run.ask("write a plan", planPrompt(situation), WeatherPlan);

/** A copy, so that no planner can change what has happened. */
function situationOf(task: Form, { results, failures }: Work): Situation {
  return copy({ task, completed: Object.fromEntries(results), failures });
}

// #region design
export async function planAndRun(
  form: Form,
  planner: Planner,
  rulebook: Rulebook,
  work: Work,
  run: WeatherRun,
): Promise<string> {
  for (let replans = 0; replans <= work.allowance.replans; replans += 1) {
    work.requireAttempt(run);
    const plan = await planner(situationOf(form, work), run);
    const { violations, record } = await tryOnce(plan, form, rulebook, work, run);
    if (violations.length > 0)
      return run.stop("rejected-plan", "The checker rejected the plan.");
    const last = record.at(-1);
    if (last?.status === "done") return String(last.result);
    if (last?.status === "blocked") return run.stop("guard", last.message);
  }
  return run.stop(
    "budget",
    `The run reached its limit on replans (${work.allowance.replans}).`,
  );
}
// #endregion

/** Checks one plan and, if it passes, runs it. Only a source that is down makes a step fail. */
export async function tryOnce(
  plan: unknown,
  form: Form,
  rulebook: Rulebook,
  work: Work,
  run: WeatherRun,
): Promise<Round> {
  const verdict = checkWeatherPlan(plan, rulebook, situationOf(form, work));
  const round: Round = { plan, violations: verdict.violations, record: [] };
  work.rounds.push(round);
  run.decide("check the plan", { violations: verdict.violations }, plan, planChecked);
  if (verdict.valid) {
    round.record = await executePlan(verdict.plan, {
      results: new Map(work.results),
      use: (tool, args, { id }) => work.use(id ?? "", tool, args, form, run),
    });
  }
  return round;
}
