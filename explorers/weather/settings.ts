import * as z from "zod/mini";
import {
  Celsius,
  City,
  Language,
  Outage,
  routes,
  type Scenario,
  type Sentence,
  type Snapshot,
} from "../../src/cases/weather/content";
import type { Rulebook } from "../../src/engine/plans/rulebook";
import { tryJson } from "../../src/importers/try-json";
import type { Fields } from "../ui/state/address";

const budget = z.int().check(z.minimum(0), z.maximum(20));

/** Everything that the reader can change. */
export const Settings = z.strictObject({
  input: z.enum(["form", "sentence"]),
  cities: z.array(City),
  fahrenheit: z.boolean(),
  language: Language,
  /** A recorded sentence's id, or "own" for `text`. */
  sentence: z.string(),
  text: z.string(),
  /** The reader's decision, when the reader plays the router. */
  played: z.nullable(
    z.strictObject({ route: z.enum(routes), cities: z.array(City), fahrenheit: z.boolean() }),
  ),
  steps: z.enum(["workflow", "code planner", "model planner"]),
  model: z.string(),
  down: z.array(Outage),
  Tokyo: Celsius,
  Paris: Celsius,
  replans: budget,
  attempts: budget,
  modelCalls: budget,
});
export type Settings = z.infer<typeof Settings>;

export interface WeatherData {
  snapshot: Snapshot;
  rulebook: Rulebook;
  sentences: (Sentence & { translation?: string })[];
  scenarios: Scenario[];
  /** Each recorded model, with the date of its recordings. */
  models: Record<string, string>;
  /** The addresses of the recorded replies. */
  replies: string[];
}

/** Only what differs from the first state, each value as JSON. */
export function toFields(settings: Settings, first: Settings): Fields {
  const was = new Map(Object.entries(first));
  return Object.fromEntries(
    Object.entries(settings).flatMap(([name, value]) =>
      JSON.stringify(value) === JSON.stringify(was.get(name)) ? [] : [[name, JSON.stringify(value)]],
    ),
  );
}

/** A field that does not fit is passed over, and the rest still hold. */
export function fromFields(fields: Fields, first: Settings): Settings {
  let settings = first;
  for (const [name, json] of Object.entries(fields))
    settings = Settings.safeParse({ ...settings, [name]: tryJson(json) }).data ?? settings;
  return settings;
}

export function textOf({ sentence, text }: Settings, { sentences }: WeatherData): string {
  return sentences.find(({ id }) => id === sentence)?.text ?? text;
}

export const panels = ["input", "steps", "record", "outages", "budgets"] as const;
export type Panel = (typeof panels)[number];
