import { type Move, planAndRevise } from "../../engine/patterns/plan-and-revise";
import { type ErrandsRun, Harness } from "./harness";
import { PlanStep, Step } from "./moves";
import { listPrompt } from "./prompts";

/** The model sees the request, its last `kept` turns and the list. */
export function withList(request: string, run: ErrandsRun, kept: number): Promise<void> {
  const harness = new Harness(run);
  // Code decides when the list is written: first, and after every failure.
  let mustPlan = true;
  return planAndRevise<string>(run, {
    async next(list): Promise<Move<string>> {
      const prompt = listPrompt(request, harness.turns, kept, list, mustPlan);
      const said = await run.ask<Step | PlanStep>(
        "pick the next step",
        prompt,
        mustPlan ? PlanStep : Step,
      );
      if ("do" in said)
        return said.do === "finish" ? { kind: "finish" } : { kind: "act", action: said.do };
      mustPlan = false;
      harness.turns.push({ said, result: "Saved." });
      const { add, drop } = said.update_plan;
      const [_failed, ...later] = list.flatMap(({ text, done }) => (done ? [] : text));
      const rest = later.filter((text) => !drop.includes(text));
      return { kind: "update_plan", open: [...new Set([...add, ...rest])] };
    },
    async act(errand): Promise<boolean> {
      mustPlan = !(await harness.act(errand));
      return !mustPlan;
    },
  });
}
