import { type PlanStep, referencesIn, type Violation } from "../../engine/plans/plan";
import { isObject } from "../../engine/schema";

const idPattern = /^[a-z][a-z0-9_]{0,31}$/;
const idForm =
  "Use up to 32 lower-case letters, digits and underscores, with a letter first.";
const stepFields = ["step_id", "operation", "inputs", "city", "source"];
const longestGoal = 300;

/** Turns `{goal, steps: [{step_id, operation, ...}]}` into the one checker's form, and notes what is malformed. */
export function toCommonPlan(input: unknown): { plan: unknown; violations: Violation[] } {
  const violations: Violation[] = [];
  if (!isObject(input) || !Array.isArray(input.steps)) return { plan: null, violations };
  const report = (step: number | null, message: string, mend: string): void =>
    void violations.push({ rule: "shape", step, message, mend });
  const { goal } = input;
  if (typeof goal !== "string" || goal.trim() === "" || [...goal].length > longestGoal) {
    report(
      null,
      `The plan needs a goal of 1 to ${longestGoal} characters.`,
      "Say in a sentence what the plan is for.",
    );
  }
  for (const field of Object.keys(input))
    if (field !== "goal" && field !== "steps")
      report(null, `A plan has no field "${field}".`, "Remove it.");

  const steps = input.steps.map((step: unknown, index) => {
    if (!isObject(step)) return step;
    const { step_id, operation, inputs = [], city = null, source = null } = step;
    for (const field of Object.keys(step))
      if (!stepFields.includes(field))
        report(index + 1, `A step has no field "${field}".`, "Remove it.");
    if (typeof step_id !== "string" || !idPattern.test(step_id))
      report(index + 1, "The step needs a plain id.", idForm);
    const ids = Array.isArray(inputs)
      ? inputs.filter((id) => typeof id === "string" && idPattern.test(id))
      : [];
    if (!Array.isArray(inputs) || ids.length < inputs.length)
      report(index + 1, "inputs must be a list of step ids.", idForm);
    const args = {
      ...(city !== null && { city }),
      ...(source !== null && { source }),
      ...(ids.length > 0 && { inputs: ids.map(($ref) => ({ $ref })) }),
    };
    return {
      id: typeof step_id === "string" && /^[^.]+$/.test(step_id) ? step_id : null,
      tool: operation,
      args,
    };
  });
  return { plan: { steps }, violations };
}

export function inputsOf({ args }: Pick<PlanStep, "args">): string[] {
  return referencesIn(args.inputs).map(({ $ref }) => String($ref));
}

export function toWeatherStep({ id, tool, args }: Omit<PlanStep, "number">): unknown {
  const { inputs: _references, ...rest } = args;
  const inputs = inputsOf({ args });
  return {
    step_id: id ?? "",
    operation: tool,
    ...(inputs.length > 0 && { inputs }),
    ...rest,
  };
}
