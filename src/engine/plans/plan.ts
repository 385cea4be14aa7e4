import { isObject } from "../schema";

export interface PlanStep {
  /** Counts from 1. */
  number: number;
  id: string | null;
  tool: string;
  args: Record<string, unknown>;
}

export interface Violation {
  rule: string;
  /** Null for the plan as a whole. */
  step: number | null;
  message: string;
  mend: string;
  /** The part of the step that is at fault, such as `["args", "amount"]`, if it is not all of it. */
  path?: string[];
}

/** Stands in a plan for a tool call that could not be read, so that the rest cannot pass without it. */
export class UnreadCall {
  constructor(readonly cause: string) {}
}

const deepestArgument = 32;

export function isReference(value: unknown): value is { $ref: unknown } {
  return isObject(value) && Object.hasOwn(value, "$ref");
}

/** Every reference in a value, however deep it sits. */
export function referencesIn(value: unknown): { $ref: unknown }[] {
  if (typeof value !== "object" || value === null) return [];
  return isReference(value) ? [value] : Object.values(value).flatMap(referencesIn);
}

/** The same fields with each reference replaced, however deep it sits. */
export function replaceReferences(
  fields: Record<string, unknown>,
  replace: (reference: { $ref: unknown }) => unknown,
): Record<string, unknown> {
  const visit = (value: unknown): unknown => {
    if (isReference(value)) return replace(value);
    if (Array.isArray(value)) return value.map(visit);
    return isObject(value) ? replaceReferences(value, replace) : value;
  };
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, visit(value)]));
}

/** The id of the step that "charges.1.id" points at. */
export function targetOf(reference: string): string {
  return reference.split(".", 1)[0] ?? "";
}

function tooDeep(value: unknown, room: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => tooDeep(inner, room - 1));
}

export interface PlanReading {
  /** The steps that are sound enough for the other rules to judge. */
  steps: PlanStep[];
  /** How many there were, sound or not; null if this is no plan at all. */
  length: number | null;
  violations: Violation[];
}

const stepForm = 'Write a step as {"id": "…", "tool": "…", "args": {…}}. The id is optional.';
const stepFields = ["id", "tool", "args"];

/** The `shape` rule. One malformed step does not hide the faults of the others. */
export function readPlan(input: unknown): PlanReading {
  const violations: Violation[] = [];
  const report = (step: number | null, message: string, mend: string = stepForm): void =>
    void violations.push({ rule: "shape", step, message, mend });
  if (!isObject(input) || !Array.isArray(input.steps)) {
    report(null, "This is not a plan: it has no list of steps.", 'Write a plan as {"steps": […]}.');
    return { steps: [], length: null, violations };
  }
  const steps: PlanStep[] = [];
  for (const [index, step] of input.steps.entries()) {
    const number = index + 1;
    if (step instanceof UnreadCall) {
      report(number, step.cause, "Ask the model again. No part of this reply is safe to run.");
      continue;
    }
    if (!isObject(step)) {
      report(number, "The step is not an object.");
      continue;
    }
    const { id = null, tool, args = {} } = step;
    for (const field of Object.keys(step))
      if (!stepFields.includes(field)) report(number, `A step has no field "${field}".`);
    const namesItself = typeof id === "string" && id !== "" && !id.includes(".");
    if (id !== null && !namesItself)
      report(
        number,
        "The step's id must be text, with no dot in it.",
        "Rename the step, or leave its id out.",
      );
    if (typeof tool !== "string") report(number, "The step names no tool.");
    else if (!isObject(args)) report(number, "The step's args must be an object.");
    else if (tooDeep(args, deepestArgument))
      report(number, `The arguments are nested more than ${deepestArgument} deep.`, "Flatten them.");
    else steps.push({ number, id: namesItself ? id : null, tool, args });
  }
  return { steps, length: input.steps.length, violations };
}
