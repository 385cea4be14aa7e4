import { Rulebook } from "../../engine/plans/rulebook";
import { plainSandbox, type Sandbox } from "../../engine/plans/sandbox";
import { checkInput, isObject } from "../../engine/schema";
import { list } from "../../engine/words";
import type { ReadContent } from "../../measure/case";
import { describeForm, Snapshot } from "./content";
import { checkWeatherPlan, Situation } from "./plan-rules";
import { toCommonPlan, toWeatherStep } from "./plan-shape";

function describeSituation({ task, completed, failures }: Situation): string {
  const kept = Object.entries(completed).map(
    ([id, { city, fahrenheit }]) =>
      `“${id}” (${describeForm({ cities: [city], fahrenheit })})`,
  );
  return [
    `Write the brief for ${describeForm(task)}.`,
    ...failures.map(({ city, source }) => `The ${source} source failed for ${city}.`),
    ...(kept.length > 0 ? [`Kept: ${list(kept)}.`] : []),
  ].join(" ");
}

export function openSandbox(
  read: ReadContent,
): (stated: Record<string, unknown>) => Sandbox {
  const rulebook = read("rulebook", Rulebook);
  const station = { snapshot: read("world", Snapshot), down: [] };
  return (stated) => {
    const situation = checkInput(Situation, {
      task: { cities: ["Tokyo", "Paris"], fahrenheit: true },
      ...stated,
    });
    return {
      ...plainSandbox(rulebook, describeSituation(situation)),
      notes: [
        "Read each of the task's cities once.",
        "backup only after that city's primary failed.",
        "Convert only if asked, once for each city.",
        "The brief takes one result for each city, in the task's unit.",
      ],
      earlier: Object.keys(situation.completed),
      inCode: ["convert_temperature", "write_brief"],
      toCommon: (plan) => toCommonPlan(plan).plan,
      fromCommon: (steps, old) => ({
        goal: isObject(old) && "goal" in old ? old.goal : "Write the weather brief.",
        steps: steps.map(toWeatherStep),
      }),
      check: (plan) => checkWeatherPlan(plan, rulebook, situation),
      // A lab checks at once, and needs the engine only when a plan is run.
      run: async (plan) =>
        (await import("./run-plan")).runPlan(plan, rulebook, station, situation),
    };
  };
}
