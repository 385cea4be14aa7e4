import { Validator } from "@cfworker/json-schema";
import * as z from "zod/mini";
import { isObject, type JsonSchema } from "../schema";
import { clip, list } from "../words";

const shorthands = new Map<string, { name: string; fits(value: unknown): boolean }>([
  ["string", { name: "text", fits: (value) => typeof value === "string" }],
  ["integer", { name: "a whole number", fits: Number.isInteger }],
  ["number", { name: "a number", fits: Number.isFinite }],
  ["boolean", { name: "true or false", fits: (value) => typeof value === "boolean" }],
  ["array", { name: "a list", fits: Array.isArray }],
  ["object", { name: "an object", fits: isObject }],
]);

/** A shorthand such as `integer`, or a JSON Schema. */
export const ArgumentType = z.union([z.string(), z.record(z.string(), z.unknown())]);
export type ArgumentType = z.infer<typeof ArgumentType>;

const validators = new WeakMap<JsonSchema, Validator>();

function validatorFor(schema: JsonSchema): Validator {
  // The validator annotates the schema that it is given, so it gets a copy.
  const validator = validators.get(schema) ?? new Validator(JSON.parse(JSON.stringify(schema)), "2020-12");
  validators.set(schema, validator);
  return validator;
}

/** Why a value is not of the type, or null if it is. */
export function mismatch(type: ArgumentType, value: unknown): string | null {
  const found = (): string => clip(JSON.stringify(value) ?? "nothing", 40);
  if (typeof type === "string") {
    const shorthand = shorthands.get(type);
    return shorthand?.fits(value) ? null : `must be ${shorthand?.name ?? type}, and is ${found()}`;
  }
  if (
    Array.isArray(type.enum) &&
    type.enum.every((choice) => typeof choice === "string") &&
    !type.enum.some((choice) => choice === value)
  ) {
    return `must be ${list(
      type.enum.map((choice) => JSON.stringify(choice)),
      "or",
    )}, and is ${found()}`;
  }
  try {
    const deepest = validatorFor(type).validate(value).errors.at(-1);
    return deepest ? `does not fit its schema: ${deepest.error.replace(/\.$/, "")}` : null;
  } catch {
    return "cannot be checked, because its schema is faulty";
  }
}

/** What is wrong with a type as a rulebook states it, or null. */
export function schemaFault(type: ArgumentType): string | null {
  const known = [...shorthands.keys()];
  if (typeof type === "string")
    return shorthands.has(type) ? null : `must be ${list([...known, "a JSON Schema"], "or")}`;
  const unknown = [type.type ?? []]
    .flat()
    .find((name) => name !== "null" && !known.some((each) => each === name));
  if (unknown !== undefined) return `has the type ${JSON.stringify(unknown)}, which JSON Schema lacks`;
  try {
    for (const sample of ["", 0, [], {}]) validatorFor(type).validate(sample);
    return null;
  } catch (error) {
    return `is not a usable JSON Schema: ${clip(error instanceof Error ? (error.message.split("\n")[0] ?? "") : "", 120)}`;
  }
}
