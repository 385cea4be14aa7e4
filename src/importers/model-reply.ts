import { InputError } from "../engine/input-error";
import { UnreadCall } from "../engine/plans/plan";
import { isObject } from "../engine/schema";
import { type Fence, fencesIn, insideOf } from "./fences";
import { readJsonText } from "./json";
import { placeIn } from "./place";
import { isCall, type JsonPath, partsOf, stepOf } from "./tool-calls";

const longestPaste = 200_000;
const mostFences = 100;

export function refuseLongPaste(text: string, name: string): void {
  if (text.length > longestPaste)
    throw new InputError(`${name} is over the limit of ${longestPaste.toLocaleString("en-US")} characters.`);
}

/** The inside of the first code fence, or the text as it is. */
export function unfence(text: string): string {
  const clean = text.replace(/^\uFEFF/, "");
  const [first] = fencesIn(clean);
  return first ? insideOf(clean, first) : clean;
}

export interface FoundPlan {
  plan: unknown;
  /** For `{plan, task, …}`: what a case's rules need beyond the plan. */
  situation?: Record<string, unknown>;
  /** The stretch of the text whose JSON holds the plan, and the way to it there. */
  within?: Pick<Fence, "start" | "end">;
  path: JsonPath;
  /** The way to each step, if the plan was put together from tool calls. */
  callPaths?: JsonPath[];
}

/** Every plan in a text or a parsed value: bare, in code fences, in a list, or as a provider's tool calls. */
export function findPlans(input: unknown, name: string): FoundPlan[] {
  const found = typeof input === "string" ? plansInText(input, name) : plansIn(input, []);
  if (found.length === 0) throw new InputError(`${name}:1:1 The array holds no plan.`);
  return found;
}

function plansInText(pasted: string, name: string): FoundPlan[] {
  const text = pasted.replace(/^\uFEFF/, " ");
  const fences = fencesIn(text);
  if (fences.length > mostFences)
    throw new InputError(`${name} has over ${mostFences} code fences, which is the limit.`);
  const holdsJson = ({ language, start, end }: Fence): boolean =>
    /^(?:json|tool_call)/.test(language) || /^\s*[[{]|["']steps["']\s*:/.test(text.slice(start, end));
  const blocks = fences.filter(holdsJson);
  if (blocks.length === 0) return plansInJson(text, fences[0] ?? { start: 0, end: text.length }, name);
  for (const { index } of text.matchAll(/"steps"\s*:\s*\[/g))
    if (!blocks.some(({ start, end }) => start <= index && index < end))
      throw new InputError(
        `${name}:${placeIn(text, index)} A plan stands outside the code fences. Put it in one, or remove it.`,
      );
  const tagged = blocks.filter(({ language }) => language === "tool_call");
  const steps = tagged.map((block) => stepOf(readJsonText(insideOf(text, block), name)));
  return [
    ...blocks.filter((block) => !tagged.includes(block)).flatMap((block) => plansInJson(text, block, name)),
    ...(steps.length > 0 ? [{ plan: { steps }, path: [] }] : []),
  ];
}

function plansInJson(text: string, within: Pick<Fence, "start" | "end">, name: string): FoundPlan[] {
  return plansIn(readJsonText(insideOf(text, within), name), []).map((found) => ({ ...found, within }));
}

function plansIn(value: unknown, path: JsonPath): FoundPlan[] {
  const each = (items: unknown[], ...within: JsonPath): FoundPlan[] =>
    items.flatMap((item, index) =>
      Array.isArray(item) && !item.some(isCall)
        ? { plan: item, path: [...path, ...within, index] }
        : plansIn(item, [...path, ...within, index]),
    );
  if (Array.isArray(value)) return value.some(isCall) ? plansInReply(value, path) : each(value);
  if (!isObject(value) || "steps" in value) return [{ plan: value, path }];
  if ("plan" in value) return [{ plan: value.plan, situation: value, path: [...path, "plan"] }];
  for (const key of ["choices", "candidates"])
    if (Array.isArray(value[key]) && value[key].length > 0) return each(value[key], key);
  return plansInReply(value, path);
}

function plansInReply(reply: unknown, path: JsonPath): FoundPlan[] {
  const { calls, texts, cutOff } = partsOf(reply, path);
  const isPlan = calls.length > 0 ? /"steps"\s*:|<tool_call>/ : /^\s*[[{]|```|"steps"\s*:|<tool_call>/;
  const written = texts.filter((text) => isPlan.test(text)).flatMap((text) => plansWrittenIn(text));
  const steps = calls.map(({ step }) => step);
  if (cutOff !== null && (calls.length > 0 || written.length === 0))
    steps.push(new UnreadCall(`The reply stops short (${cutOff}), so a call may be missing or unfinished.`));
  const found: FoundPlan[] = written.map((plan) => ({ plan, path, callPaths: [] }));
  if (steps.length > 0) found.push({ plan: { steps }, path, callPaths: calls.map((call) => call.path) });
  return found.length > 0 ? found : [{ plan: reply, path }];
}

/** A fault in a message's own words is the model's, so it rejects that reply and spares the others. */
function plansWrittenIn(text: string): unknown[] {
  try {
    return findPlans(text, "The message's text").map(({ plan }) => plan);
  } catch (error) {
    if (error instanceof InputError) return [{ steps: [new UnreadCall(error.message)] }];
    throw error;
  }
}
