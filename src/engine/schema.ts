import type * as z from "zod/mini";
import { InputError } from "./input-error";
import { list } from "./words";

export { type JsonSchema, toJsonSchema } from "./json-schema";

export type Schema<T = unknown> = z.ZodMiniType<T>;

export interface Problem {
  path: PropertyKey[];
  message: string;
}

export type Parsed<T> = { ok: true; value: T } | { ok: false; problems: Problem[] };

/** Problems come in our own words: models read them, so a library upgrade must not change them. */
export function parse<T>(schema: Schema<T>, input: unknown): Parsed<T> {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return { ok: true, value: result.data };
  return { ok: false, problems: result.error.issues.flatMap((issue) => explain(issue, [])) };
}

export function describeProblem({ path, message }: Problem): string {
  return `${path.length > 0 ? path.map(String).join(".") : "the value"} ${message}`;
}

export function describeProblems(problems: readonly Problem[]): string {
  return problems.map(describeProblem).join("; ");
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const typeNames: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "an object",
  record: "an object",
};

function explain(issue: z.core.$ZodIssue, parent: PropertyKey[]): Problem[] {
  const path = [...parent, ...issue.path];
  const say = (message: string): Problem[] => [{ path, message }];
  if (issue.input === undefined && issue.code !== "custom") return say("is missing");
  switch (issue.code) {
    case "invalid_type":
      return say(`must be ${typeNames[issue.expected] ?? issue.expected}`);
    case "invalid_value": {
      const choices = issue.values.map((value) => JSON.stringify(value));
      return say(`must be ${list(choices, "or")}`);
    }
    case "unrecognized_keys":
      return issue.keys.map((key) => ({ path: [...path, key], message: "is not a known field" }));
    case "too_big":
      return say(`must be ${issue.inclusive ? "at most" : "under"} ${issue.maximum}${unit(issue.origin)}`);
    case "too_small":
      return say(`must be ${issue.inclusive ? "at least" : "over"} ${issue.minimum}${unit(issue.origin)}`);
    case "invalid_format":
      return say(issue.format === "regex" ? `must match ${issue.pattern}` : `must be a ${issue.format}`);
    case "invalid_union":
      return (
        closestBranch(issue.errors)?.flatMap((inner) => explain(inner, path)) ?? say("is not a known kind")
      );
    case "custom":
      return say(issue.message);
    default:
      return say("is not allowed");
  }
}

function unit(origin: string): string {
  if (origin === "string") return " characters long";
  return origin === "array" ? " items long" : "";
}

/** A wrong tag or a wrong type means another branch was intended, so those weigh most. */
function closestBranch(branches: z.core.$ZodIssue[][]): z.core.$ZodIssue[] | undefined {
  const weight = (issues: z.core.$ZodIssue[]): number =>
    issues.reduce((sum, { code, path }) => {
      const otherKind = code === "invalid_value" || (code === "invalid_type" && path.length === 0);
      return sum + (otherKind ? 100 : 1);
    }, 0);
  return [...branches].sort((a, b) => weight(a) - weight(b))[0];
}

/** Parses what a user gave, or throws with each problem after `prefix`. */
export function checkInput<T>(schema: Schema<T>, input: unknown, prefix: string = ""): T {
  const parsed = parse(schema, input);
  if (parsed.ok) return parsed.value;
  throw new InputError(`${prefix}${describeProblems(parsed.problems)}.`);
}
