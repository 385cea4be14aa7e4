import { list } from "../../engine/words";
import type { City } from "./content";
import { Decision, routePrompt } from "./prompts";
import { routeChecked } from "./tags";
import type { WeatherRun } from "./work";

/** Latin names end at other Latin letters, or "comparison" would name Paris. Chinese has no spaces to go by. */
const names: Record<City, RegExp> = {
  Tokyo: /(?<!\p{Script=Latin})tokyo(?!\p{Script=Latin})|东京|東京/iu,
  Paris: /(?<!\p{Script=Latin})paris(?!\p{Script=Latin})|巴黎/iu,
};

// #region check
function objectionTo({ route, cities, fahrenheit }: Decision, text: string): string | null {
  const wanted = { weather: 1, compare: 2, help: 0, clarify: 0 }[route];
  if (cities.length !== wanted || new Set(cities).size !== wanted) {
    return `The ${route} route takes ${["no city", "one city", "two different cities"][wanted]}.`;
  }
  if (wanted === 0 && fahrenheit) return `The ${route} route converts nothing.`;
  const invented = cities.filter((city) => !names[city].test(text.normalize("NFKC")));
  return invented.length > 0 ? `The text does not name ${list(invented, "or")}.` : null;
}
// #endregion

export async function routeText(text: string, run: WeatherRun): Promise<Decision> {
  const decision = await run.ask("route the text", routePrompt(text), Decision);
  const objection = objectionTo(decision, text);
  run.decide("check the route", objection, decision, routeChecked);
  return objection === null ? decision : run.stop("guard", objection);
}
