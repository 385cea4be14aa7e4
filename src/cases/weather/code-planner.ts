import { sources } from "./content";
import type { Situation } from "./plan-rules";

/** Reads the missing cities in task order, then converts, then writes the brief. Null if a city has no source left. */
export function planInCode({ task, completed, failures }: Situation): unknown {
  const reads: object[] = [];
  const conversions: object[] = [];
  const inputs: string[] = [];
  for (const city of task.cities) {
    const kept = (fahrenheit: boolean): string | undefined =>
      Object.entries(completed).find(
        ([, result]) => result.city === city && result.fahrenheit === fahrenheit,
      )?.[0];
    const raw = kept(false) ?? city.toLowerCase();
    const wanted = kept(task.fahrenheit) ?? (task.fahrenheit ? `${raw}_f` : raw);
    inputs.push(wanted);
    if (kept(task.fahrenheit)) continue;
    if (!kept(false)) {
      const source = sources.find(
        (name) =>
          !failures.some((failure) => failure.city === city && failure.source === name),
      );
      if (!source) return null;
      reads.push({ step_id: raw, operation: "read_weather", city, source });
    }
    if (task.fahrenheit)
      conversions.push({
        step_id: wanted,
        operation: "convert_temperature",
        inputs: [raw],
      });
  }
  const brief = { step_id: "brief", operation: "write_brief", inputs };
  return { goal: "Write the weather brief.", steps: [...reads, ...conversions, brief] };
}
