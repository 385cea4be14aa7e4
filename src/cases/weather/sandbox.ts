import { Rulebook } from "../../engine/plans/rulebook";
import type { Sandbox } from "../../engine/plans/sandbox";
import { perform } from "../../engine/run";
import { checkInput, isObject } from "../../engine/schema";
import { list } from "../../engine/words";
import type { ReadContent } from "../../measure/case";
import { Snapshot } from "./content";
import { describeForm } from "./narrate";
import { checkWeatherPlan, Situation } from "./plan-rules";
import { toCommonPlan, toWeatherStep } from "./plan-shape";
import { tryOnce } from "./planner";
import { readWeather, toFahrenheit } from "./reading";
import { defaultAllowance, type WeatherRun, Work } from "./work";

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
    const kept = Object.entries(situation.completed);
    return {
      rulebook,
      task: [
        `Write the brief for ${describeForm(situation.task)}.`,
        ...situation.failures.map(
          ({ city, source }) => `The ${source} source failed for ${city}.`,
        ),
        ...(kept.length > 0
          ? [
              `Kept: ${list(kept.map(([id, { city, fahrenheit }]) => `“${id}” (${describeForm({ cities: [city], fahrenheit })})`))}.`,
            ]
          : []),
      ].join(" "),
      notes: [
        "Read each of the task's cities once.",
        "backup only after that city's primary failed.",
        "Convert only if asked, once for each city.",
        "The brief takes one result for each city, in the task's unit.",
      ],
      earlier: kept.map(([id]) => id),
      inCode: ["convert_temperature", "write_brief"],
      fields: {},
      toCommon: (plan) => toCommonPlan(plan).plan,
      fromCommon: (steps, old) => ({
        goal: isObject(old) && "goal" in old ? old.goal : "Write the weather brief.",
        steps: steps.map(toWeatherStep),
      }),
      check: (plan) => checkWeatherPlan(plan, rulebook, situation),
      async run(plan) {
        const work = new Work(defaultAllowance);
        work.failures.push(...situation.failures);
        for (const [id, { city, fahrenheit }] of kept) {
          const reading = readWeather.use({ city, source: "primary" }, station);
          if (reading.ok)
            work.results.set(id, fahrenheit ? toFahrenheit(reading.value) : reading.value);
        }
        const limits = { steps: Infinity, toolCalls: Infinity, tokens: 0, modelCalls: 0 };
        const design = async (proposed: unknown, run: WeatherRun): Promise<void> =>
          void (await tryOnce(proposed, situation.task, rulebook, work, run));
        await perform(design, plan, { task: "lab", world: station, models: [], limits });
        const record = work.rounds[0]?.record ?? [];
        return {
          record,
          shortfall: record.at(-1)?.status === "done" ? null : "No brief was written.",
        };
      },
    };
  };
}
