import { answerWeather } from "../../src/cases/weather/answer";
import { recordedModel } from "../../src/cases/weather/recorded";
import { defaultAllowance } from "../../src/cases/weather/work";
import { type Model, writtenReply } from "../../src/engine/model";
import type { Given } from "../../src/engine/run";
import { ownTaskId } from "../../src/measure/case";
import { fetchJson } from "../ui/frame/fetch-data";
import type { Replies } from "../ui/runs/case-info";
import { type Settings, textOf, type WeatherData } from "./settings";
import { viewOf, type WeatherView } from "./view";

export async function viewRecorded(settings: Settings, data: WeatherData): Promise<WeatherView> {
  const urls = settings.input === "sentence" || settings.steps === "model planner" ? data.replies : [];
  const replies = (await Promise.all(urls.map((url) => fetchJson<Replies>(url)))).flat();
  const calls = replies.flatMap(({ model, repeat, calls }) =>
    model === settings.model && repeat === 1 ? calls : [],
  );
  const recorded = recordedModel(settings.model, calls, data.sentences, data.scenarios, settings.down);
  return viewWith(recorded, settings, data);
}

export function defaultSettings({ snapshot: { cities }, sentences, models }: WeatherData): Settings {
  return {
    input: "form",
    cities: ["Tokyo", "Paris"],
    fahrenheit: false,
    language: "en",
    sentence: sentences[0]?.id ?? "own",
    text: "",
    played: null,
    steps: "workflow",
    model: Object.keys(models).at(-1) ?? "",
    down: [],
    Tokyo: cities.Tokyo.celsius,
    Paris: cities.Paris.celsius,
    ...defaultAllowance,
  };
}

export async function viewWith(model: Model, settings: Settings, data: WeatherData): Promise<WeatherView> {
  const { input, cities, fahrenheit, language, played, steps, down, replans, attempts, modelCalls } =
    settings;
  const { Tokyo, Paris } = data.snapshot.cities;
  const snapshot = {
    ...data.snapshot,
    cities: { Tokyo: { ...Tokyo, celsius: settings.Tokyo }, Paris: { ...Paris, celsius: settings.Paris } },
  };
  const given = new Map<string, Given>();
  if (input === "sentence" && played)
    given.set("1", {
      actor: "model",
      reply: writtenReply(JSON.stringify({ reason: "The reader's choice", ...played })),
    });
  const result = await answerWeather(
    input === "form" ? { cities, fahrenheit, language } : { text: textOf(settings, data), language },
    {
      station: { snapshot, down },
      rulebook: data.rulebook,
      allowance: { replans, attempts, modelCalls },
      steps,
      model,
      task: input === "sentence" ? settings.sentence : ownTaskId,
      given,
    },
  );
  return viewOf(result);
}
