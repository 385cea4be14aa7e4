import * as z from "zod/mini";
import { sideBySide, t } from "../../engine/language/messages";
import { retell } from "../../engine/language/retell";
import { narrateCommon, when, whenTagged } from "../../engine/narrate";
import { readPlan } from "../../engine/plans/plan";
import type { Step } from "../../engine/trace";
import { describeForm, Form } from "./content";
import { toCommonPlan } from "./plan-shape";
import { Decision } from "./prompts";
import { formatDegrees, Lookup, Reading } from "./reading";
import { planned, routeChecked } from "./tags";

export function describeRoute(decision: Omit<Decision, "reason">): string {
  const route = `the ${decision.route} route`;
  if (decision.cities.length > 0) return `${route} for ${describeForm(decision)}`;
  return decision.fahrenheit ? `${route}, in Fahrenheit` : route;
}

const inWords = ({ city, degrees, fahrenheit }: Reading): Record<string, string> => ({
  city: retell(city),
  degrees: formatDegrees(degrees, fahrenheit),
});

const describePlan = (plan: unknown): string =>
  plan === null
    ? t("Finds no possible plan.")
    : t("Writes a plan of {n, plural, one {# step} other {# steps}}.", {
        n: readPlan(toCommonPlan(plan).plan).steps.length,
      });

const Read = z.object({ input: Lookup, output: z.object({ value: Reading }) });

export function narrate(step: Step): string {
  const { kind, output } = step;
  if (kind === "propose") return t("Gives the answer.");
  return (
    narrateCommon(step) ??
    when(Decision, output, (decision) =>
      t("Picks {choice}.", { choice: retell(describeRoute(decision)) }),
    ) ??
    (kind === "ask" ? describePlan(output) : whenTagged(planned, step, describePlan)) ??
    whenTagged(routeChecked, step, (objection) =>
      objection === null
        ? t("Accepts the route.")
        : sideBySide(t("Rejects the route."), retell(objection)),
    ) ??
    when(Form, output, (form) =>
      t("Reads the form: {form}.", { form: retell(describeForm(form)) }),
    ) ??
    when(Read, step, ({ input, output }) =>
      t("{city} is {degrees}, says {source}.", {
        ...inWords(output.value),
        source: input.source,
      }),
    ) ??
    when(Reading, output, (reading) =>
      t("Converts: {city} is {degrees}.", inWords(reading)),
    ) ??
    t("Checks the readings and writes the brief.")
  );
}
