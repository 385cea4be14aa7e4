import * as z from "zod/mini";
import { checkPlan, type PlanVerdict } from "../../engine/plans/check";
import type { PlanContext } from "../../engine/plans/context";
import type { PlanStep, Violation } from "../../engine/plans/plan";
import type { Rulebook } from "../../engine/plans/rulebook";
import { list } from "../../engine/words";
import { City, Form, Source } from "./content";
import { inputsOf, toCommonPlan } from "./plan-shape";
import { Lookup } from "./reading";

const Known = z.object({ city: City, fahrenheit: z.boolean() });
type Known = z.infer<typeof Known>;

/** What a plan is checked against, as a file gives it. */
export const Situation = z.object({
  task: Form,
  completed: z._default(z.record(z.string(), Known), {}),
  failures: z._default(z.array(Lookup), []),
});
export type Situation = z.infer<typeof Situation>;

export function checkWeatherPlan(
  input: unknown,
  rulebook: Rulebook,
  situation: Situation,
): PlanVerdict {
  const { plan, violations } = toCommonPlan(input);
  const rules = [
    () => violations,
    (context: PlanContext) => weatherRules(context, situation),
  ];
  return checkPlan(plan, rulebook, { rules, earlier: Object.keys(situation.completed) });
}

type Fault = [rule: string, message: string, mend: string];

/** Walks the plan with the city and unit that each step would produce, and no temperatures. */
function* weatherRules({ steps }: PlanContext, situation: Situation): Iterable<Violation> {
  const known = new Map(Object.entries(situation.completed));
  const have = [...known.values()];
  for (const step of steps) {
    const inputs = inputsOf(step).map((id) => known.get(id));
    const [from] = inputs;
    let faults: Iterable<Fault> = [];
    let produces: Known | undefined;
    const city = City.safeParse(step.args.city).data;
    if (step.tool === "read_weather" && city) {
      faults = readFaults(city, Source.safeParse(step.args.source).data, have, situation);
      produces = { city, fahrenheit: false };
    } else if (step.tool === "convert_temperature") {
      faults = conversionFaults(inputs, have, situation.task);
      produces = from && { ...from, fahrenheit: true };
    } else if (step.tool === "write_brief") {
      faults = briefFaults(step, inputs, situation.task);
    }
    for (const [rule, message, mend] of faults)
      yield { rule, step: step.number, message, mend };
    if (!produces) continue;
    if (step.id !== null) known.set(step.id, produces);
    have.push(produces);
  }
}

// #region read
function* readFaults(
  city: City,
  source: Source | undefined,
  have: Known[],
  { task, failures }: Situation,
): Iterable<Fault> {
  const failed = (name?: Source): boolean =>
    failures.some((each) => each.city === city && each.source === name);
  if (!task.cities.includes(city)) {
    yield ["city", `${city} is not in the task.`, "Read only the task's cities."];
  }
  if (have.some((each) => each.city === city)) {
    yield ["city", `${city} already has a result.`, "Use that result."];
  }
  if (failed(source)) {
    yield ["source", `${source} has already failed for ${city}.`, "Do not try it again."];
  } else if (source === "backup" && !failed("primary")) {
    yield ["source", `primary has not failed for ${city}.`, "Read from primary first."];
  }
}
// #endregion

function* conversionFaults(
  inputs: (Known | undefined)[],
  have: Known[],
  task: Form,
): Iterable<Fault> {
  const [from] = inputs;
  if (inputs.length > 1)
    yield [
      "arguments",
      "A conversion takes one input.",
      "Convert each reading in a step of its own.",
    ];
  if (!task.fahrenheit)
    yield ["conversion", "The task asks for Celsius.", "Remove this step."];
  else if (from?.fahrenheit)
    yield ["conversion", "That reading is already in Fahrenheit.", "Remove this step."];
  else if (have.some(({ city, fahrenheit }) => fahrenheit && city === from?.city))
    yield ["conversion", `${from?.city} is already converted.`, "Use that result."];
}

function* briefFaults(
  step: PlanStep,
  inputs: (Known | undefined)[],
  task: Form,
): Iterable<Fault> {
  if (new Set(inputsOf(step)).size < inputs.length)
    yield ["arguments", "An input is listed twice.", "List each input once."];
  const fits = task.cities.every((city) =>
    inputs.some((input) => input?.city === city && input.fahrenheit === task.fahrenheit),
  );
  if (fits && inputs.length === task.cities.length) return;
  const unit = task.fahrenheit ? "Fahrenheit" : "Celsius";
  yield [
    "brief",
    `The brief needs exactly one result for ${task.cities.length > 1 ? "each of " : ""}${list(task.cities)}, in ${unit}.`,
    "Change its inputs.",
  ];
}
