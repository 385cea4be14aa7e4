import * as z from "zod/mini";
import type { Model } from "../../engine/model";
import type { Rulebook } from "../../engine/plans/rulebook";
import { type Design, type Given, runDesign } from "../../engine/run";
import { describeProblems, isObject, parse } from "../../engine/schema";
import type { StopReason, Trace } from "../../engine/trace";
import { Form, Language, longestText } from "./content";
import { phrases } from "./phrases";
import { codePlanner, modelPlanner, planAndRun } from "./planner";
import type { Station } from "./reading";
import { routeText } from "./router";
import {
  type Allowance,
  defaultAllowance,
  type Round,
  type WeatherRun,
  Work,
} from "./work";
import { workflow } from "./workflow";

const fits = (text: string): boolean =>
  text.trim() !== "" && [...text].length <= longestText;
const TextRequest = z.strictObject({
  text: z.string().check(z.refine(fits, `must be 1 to ${longestText} characters long`)),
  language: z._default(Language, "en"),
});

export interface WeatherSetup {
  station: Station;
  rulebook: Rulebook;
  allowance: Allowance;
  /** Who orders the steps once the request is understood. */
  steps: "workflow" | "code planner" | "model planner";
  model: Model;
  /** The task under which model calls are recorded. */
  task: string;
  given?: ReadonlyMap<string, Given>;
}

export interface WeatherResult {
  status: "completed" | "failed";
  answer: string | null;
  stopReason: StopReason;
  /** Who settled what was asked for. Null if nobody did. */
  decidedBy: "form" | "model" | null;
  /** Accepted plans. */
  plans: number;
  attempts: number;
  kept: number;
  reads: number;
  modelCalls: number;
  rounds: Round[];
  trace: Trace<string>;
}

// #region design
async function understand(request: unknown, run: WeatherRun): Promise<Form | string> {
  if (!isObject(request) || !("text" in request)) {
    return run.decide("read the form", valid(Form, request, run));
  }
  const { text, language } = valid(TextRequest, request, run);
  const { route, cities, fahrenheit } = await routeText(text, run);
  if (route === "help" || route === "clarify") return phrases[language][route];
  return { cities, fahrenheit, language };
}
// #endregion

function valid<T>(schema: z.ZodMiniType<T>, request: unknown, run: WeatherRun): T {
  const parsed = parse(schema, request);
  if (parsed.ok) return parsed.value;
  const problems = describeProblems(parsed.problems);
  return run.stop("bad-request", `The request is refused: ${problems}.`);
}

async function respond(
  form: Form | string,
  { rulebook, steps }: Pick<WeatherSetup, "rulebook" | "steps">,
  work: Work,
  run: WeatherRun,
): Promise<void> {
  if (typeof form === "string") return run.propose(form);
  if (steps === "workflow") return run.propose(await workflow(form, work, run));
  const planner = steps === "code planner" ? codePlanner : modelPlanner;
  run.propose(await planAndRun(form, planner, rulebook, work, run));
}

/** The allowance counts attempts, so the run's own budgets need not. */
export const unlimited = { steps: Infinity, toolCalls: Infinity, tokens: Infinity };

export function weatherDesign(
  steps: WeatherSetup["steps"],
): Design<{ request: unknown; rulebook: Rulebook }, Station, string> {
  return async ({ request, rulebook }, run) => {
    const work = new Work({
      ...defaultAllowance,
      attempts: run.tolerance("attempts", defaultAllowance.attempts),
      replans: run.tolerance("replans", defaultAllowance.replans),
    });
    await respond(await understand(request, run), { rulebook, steps }, work, run);
  };
}

/** A request is a form or `{text}`, never both. */
export async function answerWeather(
  request: unknown,
  setup: WeatherSetup,
): Promise<WeatherResult> {
  const { station: world, allowance, model, task, given } = setup;
  const work = new Work(allowance);
  let decidedBy: WeatherResult["decidedBy"] = null;
  const design = async (asked: unknown, run: WeatherRun): Promise<void> => {
    const form = await understand(asked, run);
    decidedBy = isObject(asked) && "text" in asked ? "model" : "form";
    await respond(form, setup, work, run);
  };
  const limits = { ...unlimited, modelCalls: allowance.modelCalls };
  const models = [model];
  const trace = await runDesign(design, request, { task, world, models, limits, given });
  return {
    status: trace.proposal === null ? "failed" : "completed",
    answer: trace.proposal,
    stopReason: trace.stop.reason,
    decidedBy,
    plans: work.rounds.filter(({ violations }) => violations.length === 0).length,
    attempts: work.attempts,
    kept: work.results.size,
    reads: trace.steps.filter(({ actor }) => actor === "tool").length,
    modelCalls: trace.steps.filter(({ actor }) => actor === "model").length,
    rounds: work.rounds,
    trace,
  };
}
