import * as z from "zod/mini";
import { fail, succeed, type Tool } from "../../engine/tool";
import { City, type Outage, Sky, type Snapshot, Source } from "./content";

export const Reading = z.object({
  city: City,
  degrees: z.number(),
  fahrenheit: z.boolean(),
  sky: Sky,
  snapshot: z.string(),
});
export type Reading = z.infer<typeof Reading>;

export interface Station {
  snapshot: Snapshot;
  down: readonly Outage[];
}

export const Lookup = z.strictObject({ city: City, source: Source });
export type Lookup = z.infer<typeof Lookup>;

export const readWeather: Tool<Station, Lookup, Reading> = {
  name: "read_weather",
  description: "One city's weather, in Celsius.",
  args: Lookup,
  result: Reading,
  use({ city, source }, { snapshot, down }) {
    if (down.includes(`${source}:${city}`))
      return fail("timeout", `The ${source} source is down for ${city}.`);
    const { celsius, sky } = snapshot.cities[city];
    return succeed({
      city,
      degrees: celsius,
      fahrenheit: false,
      sky,
      snapshot: snapshot.snapshot,
    });
  },
};

/** Adding zero turns -0 into 0. */
export function toTenths(value: number): number {
  return Math.round(value * 10) / 10 + 0;
}

export function toFahrenheit(reading: Reading): Reading {
  if (reading.fahrenheit)
    throw new Error(`${reading.city}'s reading is already in Fahrenheit.`);
  return { ...reading, degrees: toTenths(reading.degrees * 1.8 + 32), fahrenheit: true };
}

export function formatDegrees(degrees: number, fahrenheit: boolean): string {
  return `${toTenths(degrees).toFixed(1)} °${fahrenheit ? "F" : "C"}`;
}
