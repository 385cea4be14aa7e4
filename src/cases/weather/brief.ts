import { fail, succeed, type ToolResult } from "../../engine/tool";
import type { Form } from "./content";
import { phrases } from "./phrases";
import { formatDegrees, type Reading, toTenths } from "./reading";

// #region brief
export function writeBrief(form: Form, readings: readonly Reading[]): ToolResult<string> {
  const ordered = form.cities.flatMap(
    (city) => readings.find((each) => each.city === city) ?? [],
  );
  if (ordered.length !== form.cities.length || readings.length !== ordered.length) {
    return fail("refused", "The brief needs exactly one reading for each city.");
  }
  if (new Set(ordered.map(({ snapshot }) => snapshot)).size > 1) {
    return fail("refused", "The readings come from different snapshots.");
  }
  if (ordered.some(({ fahrenheit }) => fahrenheit !== form.fahrenheit)) {
    return fail("refused", "A reading is in the wrong unit.");
  }
  return succeed(wording(form, ordered));
}
// #endregion

function wording({ language, fahrenheit }: Form, readings: readonly Reading[]): string {
  const say = phrases[language];
  const lines = readings.map(({ city, degrees, sky }) =>
    say.line(city, formatDegrees(degrees, fahrenheit), sky),
  );
  const [first, second] = readings;
  if (first && second) {
    // The gap is between the figures as printed, so that the brief agrees with itself.
    const gap = toTenths(first.degrees) - toTenths(second.degrees);
    const { city } = gap > 0 ? first : second;
    const by = formatDegrees(Math.abs(gap), fahrenheit);
    lines.push(gap === 0 ? say.equal : say.warmer(city, by));
  }
  return lines.join("\n");
}
