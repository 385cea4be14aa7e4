import * as z from "zod/mini";
import { chat, exchange } from "../../engine/model";
import type { Prompt } from "../../engine/run";
import { list } from "../../engine/words";
import { City, routes, Source } from "./content";
import type { Situation } from "./plan-rules";

// #region decision
export const Decision = z.strictObject({
  reason: z.string().check(z.maxLength(60)),
  route: z.enum(routes),
  cities: z.array(City).check(z.maxLength(2)),
  fahrenheit: z.boolean(),
});
// #endregion
export type Decision = z.infer<typeof Decision>;

const routing = `You route messages for a weather service that covers Tokyo (东京) and Paris (巴黎).
Answer in JSON: reason (the cities it names, and its subject), route, cities, fahrenheit (true only if asked for).
weather: the weather in one named city.
compare: the weather in both.
clarify: about weather, but names neither city.
help: not about weather.
For clarify and help, cities is [] and fahrenheit is false.`;

const decided = (
  text: string,
  reason: string,
  route: Decision["route"],
  cities: City[] = [],
  fahrenheit = false,
): Prompt["messages"] => exchange(text, { reason, route, cities, fahrenheit });

export function routePrompt(text: string): Prompt {
  const examples = [
    decided("Hi there", "No city; a greeting", "help"),
    decided("比较东京和巴黎的天气", "Tokyo and Paris; weather", "compare", [
      "Tokyo",
      "Paris",
    ]),
    decided("Paris forecast in F", "Paris; weather", "weather", ["Paris"], true),
    decided("Is it windy out?", "No city; weather", "clarify"),
    decided("东京热吗", "Tokyo; weather", "weather", ["Tokyo"]),
    decided("When does the metro close in Paris?", "Paris; transport", "help"),
    decided("Is Tokyo chilly?", "Tokyo; weather", "weather", ["Tokyo"]),
  ].flat();
  return { messages: chat(routing, examples, text), maxTokens: 70, logprobs: true };
}

const id = z.string().check(z.regex(/^[a-z][a-z0-9_]{0,11}$/));

export const WeatherPlan = z.strictObject({
  goal: z.string().check(z.maxLength(40)),
  steps: z.array(
    z.union([
      z.strictObject({
        step_id: id,
        operation: z.literal("read_weather"),
        city: City,
        source: Source,
      }),
      z.strictObject({
        step_id: id,
        operation: z.enum(["convert_temperature", "write_brief"]),
        inputs: z.array(id),
      }),
    ]),
  ),
});

const planning = `You plan a weather brief. Answer in JSON: {"goal":"...","steps":[...]}, with at most 5 steps.
read_weather(city, source): a reading in Celsius. Use primary; use backup only for a city whose primary failed.
convert_temperature(inputs): one reading to Fahrenheit, only if the task is in Fahrenheit.
write_brief(inputs): the last step, with one result for each city, in the task's unit.
inputs are ids of earlier steps or of results. Never redo a result or reuse its id.`;

/** No temperature and no limit goes in, so a reader can change those and the recording still holds. */
function describe({ task, completed, failures }: Situation): string {
  const unit = (fahrenheit: boolean): string => (fahrenheit ? "Fahrenheit" : "Celsius");
  const results = Object.entries(completed).map(
    ([name, { city, fahrenheit }]) => `${name} (${city}, ${unit(fahrenheit)})`,
  );
  const failed = failures.map(({ city, source }) => `${source} for ${city}`);
  return `Task: ${list(task.cities)}, in ${unit(task.fahrenheit)}.\nResults: ${list(results) || "none"}.\nFailed: ${list(failed) || "none"}.`;
}

const read = (step_id: string, city: City, source: Source): object => ({
  step_id,
  operation: "read_weather",
  city,
  source,
});
const convert = (from: string): object => ({
  step_id: `${from}f`,
  operation: "convert_temperature",
  inputs: [from],
});
const brief = (...inputs: string[]): object => ({
  step_id: "out",
  operation: "write_brief",
  inputs,
});
const start = (cities: City[], fahrenheit: boolean): Situation => ({
  task: { cities, fahrenheit, language: "en" },
  completed: {},
  failures: [],
});
const halfDone: Situation = {
  ...start(["Paris", "Tokyo"], true),
  completed: { p: { city: "Paris", fahrenheit: false } },
  failures: [{ city: "Tokyo", source: "primary" }],
};

export function planPrompt(situation: Situation): Prompt {
  const examples = [
    exchange(describe(halfDone), {
      goal: "Finish the brief",
      steps: [read("t", "Tokyo", "backup"), convert("p"), convert("t"), brief("pf", "tf")],
    }),
    exchange(describe(start(["Tokyo"], false)), {
      goal: "Brief",
      steps: [read("t", "Tokyo", "primary"), brief("t")],
    }),
    exchange(describe(start(["Paris"], true)), {
      goal: "Brief",
      steps: [read("p", "Paris", "primary"), convert("p"), brief("pf")],
    }),
  ].flat();
  return { messages: chat(planning, examples, describe(situation)), maxTokens: 220 };
}
