import type { Form } from "./content";
import type { Reading } from "./reading";
import type { WeatherRun, Work } from "./work";

// #region design
export async function workflow(form: Form, work: Work, run: WeatherRun): Promise<string> {
  const readings: Reading[] = [];
  for (const city of form.cities) {
    const read = await work.read(city, { city, source: "primary" }, run);
    if (!read.ok) return run.stop("unavailable", read.error.message);
    readings.push(
      form.fahrenheit ? work.convert(`${city} F`, read.value, run) : read.value,
    );
  }
  return work.brief(form, readings, run);
}
// #endregion
