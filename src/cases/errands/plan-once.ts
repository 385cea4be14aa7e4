import * as z from "zod/mini";
import { defineTag } from "../../engine/tag";
import { type ErrandsRun, Harness } from "./harness";
import { callOf, PlanStep } from "./moves";
import { listPrompt } from "./prompts";

export const listRead = defineTag("list-read", z.array(z.string()));
export const failureHandled = defineTag("failure-handled", z.array(z.string()));

/** The two standing rules, which the agents read in the tools' errors. */
export function applyRules(failed: string, result: string): string[] {
  const { qty, of, id } = callOf(failed).args;
  const [, substitute] = /order \d+ (\w+)/.exec(result) ?? [];
  if (substitute) return [`order ${qty} ${substitute}`, `tell Walt about ${of}`];
  return result.includes("Already shipped") ? [`tell Ines about ${id}`] : [];
}

/** The model writes the list once, from the to-do agent's first prompt. Code does the rest. */
export async function planOnce(
  request: string,
  run: ErrandsRun,
  onFailure: typeof applyRules,
): Promise<void> {
  const harness = new Harness(run);
  const prompt = listPrompt(request, [], 0, [], true);
  const said = await run.ask("pick the next step", prompt, PlanStep);
  const errands = [...new Set(said.update_plan.add)];
  for (const errand of run.decide("read the list", errands, said, listRead)) {
    if (await harness.act(errand)) continue;
    const result = harness.turns.at(-1)?.result ?? "";
    const added = onFailure(errand, result);
    run.decide("handle the failure", added, result, failureHandled);
    for (const each of added) await harness.act(each);
  }
}
