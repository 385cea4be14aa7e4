import { existsSync } from "node:fs";
import { Command, Option } from "commander";
import * as z from "zod/mini";
import { answerWeather } from "../cases/weather/answer";
import {
  Celsius,
  City,
  cities,
  Language,
  Outage,
  Scenarios,
  Sentences,
  Snapshot,
} from "../cases/weather/content";
import { narrate } from "../cases/weather/narrate";
import { recordedModel } from "../cases/weather/recorded";
import { defaultAllowance } from "../cases/weather/work";
import { InputError } from "../engine/input-error";
import { type Model, readerModel } from "../engine/model";
import { Rulebook } from "../engine/plans/rulebook";
import { checkInput } from "../engine/schema";
import { unknownName } from "../engine/words";
import { caseContent } from "../project/case-content";
import { listRecordings, readRecording, recordingPath } from "../project/recordings";
import { countFromZero, jsonOption, modelOption, repeatOption } from "./options";
import { fail, print, printJson, stepTable } from "./output";

interface Options {
  cities?: string[];
  fahrenheit?: boolean;
  text?: string;
  design: "workflow" | "planner";
  model?: string;
  repeat: number;
  down?: string[];
  set?: string[];
  maxReplans: number;
  maxSteps: number;
  language: string;
  json?: boolean;
}

const commaList = (text: string, before: string[] = []): string[] => [
  ...before,
  ...text.split(",").map((item) => item.trim()),
];

export const runWeatherCommand: Command = new Command("weather")
  .description("answer one weather request, from a form or a sentence")
  .option("--cities <list>", "Tokyo, Paris or both, with a comma between", commaList)
  .option("--fahrenheit", "convert the temperatures")
  .addOption(
    new Option("--text <sentence>", "a recorded sentence, in place of the form").conflicts([
      "cities",
      "fahrenheit",
    ]),
  )
  .addOption(
    new Option("--design <name>", "who orders the steps; with no --model the planner is plain code")
      .choices(["workflow", "planner"])
      .default("workflow"),
  )
  .addOption(modelOption())
  .addOption(repeatOption())
  .option("--down <list>", "sources that are down, such as primary:Paris,backup:Paris", commaList)
  .option("--set <list>", "temperatures in Celsius, such as Tokyo=22", commaList)
  .option("--max-replans <n>", "new plans after the first", countFromZero, defaultAllowance.replans)
  .option("--max-steps <n>", "attempts, failed ones included", countFromZero, defaultAllowance.attempts)
  .addOption(new Option("--language <code>", "the answer's language").choices(Language.options).default("en"))
  .addOption(jsonOption())
  .action(runWeather);

const read = caseContent("weather");

async function runWeather(options: Options): Promise<void> {
  const { text, language, design, maxReplans: replans, maxSteps: attempts } = options;
  if (text === undefined && !options.cities) throw new InputError("Give --cities or --text.");
  const { down } = checkInput(z.object({ down: z.array(Outage) }), { down: options.down ?? [] }, "--");
  const request =
    text === undefined
      ? { cities: options.cities, fahrenheit: options.fahrenheit ?? false, language }
      : { text, language };
  const { trace, rounds, ...result } = await answerWeather(request, {
    station: { snapshot: snapshotWith(options.set ?? []), down },
    rulebook: read("rulebook", Rulebook),
    allowance: { ...defaultAllowance, replans, attempts },
    steps: design === "workflow" ? "workflow" : options.model ? "model planner" : "code planner",
    model: modelFor(options, down),
    task: "request",
  });
  if (result.stopReason === "bad-request") throw new InputError(trace.stop.message);
  const steps = trace.steps.map((step) => ({ ...step, summary: narrate(step) }));
  if (options.json) printJson({ ...result, message: trace.stop.message, steps });
  else
    print(
      stepTable(steps),
      "",
      ...(result.answer ? [result.answer, ""] : []),
      `Model calls: ${result.modelCalls}. Plans: ${result.plans}. Attempts: ${result.attempts}. Results kept: ${result.kept}.`,
    );
  if (result.status === "completed") return;
  fail(
    `Failed (${result.stopReason}): ${trace.stop.message}${result.stopReason === "miss" ? " The recorded ones are listed in content/cases/weather." : ""}`,
  );
}

function snapshotWith(settings: readonly string[]): Snapshot {
  const snapshot = read("world", Snapshot);
  for (const setting of settings) {
    const [, name = setting, value] = /^(.*?)\s*=\s*(\S+)$/.exec(setting) ?? [];
    const city = City.safeParse(name).data;
    const celsius = Celsius.safeParse(Number(value)).data;
    if (!city || celsius === undefined)
      throw new InputError(
        `--set ${setting}: write ${cities.join(" or ")}, then =, then a number from -100 to 100.`,
      );
    snapshot.cities[city].celsius = celsius;
  }
  return snapshot;
}

/** A sentence always needs a router. With no --model, that is the last recorded one by name. */
function modelFor({ model, text, repeat }: Options, down: readonly Outage[]): Model {
  if (model === undefined && text === undefined) return readerModel;
  const shelves = [
    { case: "weather", set: "scored", design: "router" },
    { case: "weather-plans", set: "scored", design: "planner" },
  ] as const;
  const known = [
    ...new Set(shelves.flatMap((shelf) => listRecordings(shelf, shelf.design).map((each) => each.model))),
  ];
  const name = model ?? known.at(-1) ?? "";
  if (!known.includes(name)) throw new InputError(unknownName("recorded model", name, known));
  const calls = shelves.flatMap((shelf) => {
    const recording = { design: shelf.design, model: name, repeat };
    return existsSync(recordingPath(shelf, recording)) ? readRecording(shelf, recording).calls : [];
  });
  const [sentences, scenarios] = [read("sentences", Sentences), read("outages", Scenarios)];
  return recordedModel(name, calls, sentences.tasks, scenarios.tasks, down);
}
