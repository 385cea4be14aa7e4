import { type ValidationResult, validate } from "@cfworker/json-schema";
import { isObject, type JsonSchema } from "../../schema";
import { referencesIn, replaceReferences } from "../plan";
import { explain, type Misfit } from "./explain";
import { TooMuchWork } from "./pattern";
import { type Node, type Prepared, prepare, shown, valueAt } from "./prepare";

const mostReferencesFollowed = 100_000;
/** The validator compares every pair of items. */
const longestUniqueList = 2000;

function* containersIn(value: unknown): Iterable<object> {
  if (typeof value !== "object" || value === null) return;
  yield value;
  for (const inner of Object.values(value)) yield* containersIn(inner);
}

/** For one value, a pattern over field names is the same as naming the fields that match it. */
function nameMatchingFields({ keyed }: Prepared, value: unknown): void {
  const keys = new Set([...containersIn(value)].filter(isObject).flatMap(Object.keys));
  for (const [node, { named = {}, patterns }] of keyed) {
    const matched = [...keys].flatMap((key) => {
      const schemas = patterns.filter(([test]) => test(key)).map(([, schema]) => schema);
      const own = Object.hasOwn(named, key) ? [named[key]] : [];
      return schemas.length > 0 ? [[key, { allOf: [...own, ...schemas] }]] : [];
    });
    node.properties = { ...named, ...Object.fromEntries(matched) };
  }
}

function run(prepared: Prepared, node: Node, value: unknown, stopEarly: boolean): ValidationResult {
  let followed = 0;
  const lookup = new Proxy(prepared.lookup, {
    get(schemas, address: string) {
      if (++followed > mostReferencesFollowed) throw new TooMuchWork();
      return schemas[address];
    },
  });
  return validate(value, node, prepared.draft, lookup, stopEarly);
}

/** The validator throws when it comes to a hole, though not when it compares whole lists or objects. */
function looksAtReference(prepared: Prepared, node: Node, value: unknown): boolean {
  const comparesWholes = [...prepared.nodes.keys()].some(
    (each) =>
      each.uniqueItems || [each.const, ...(each.enum ?? [])].some((choice) => Object(choice) === choice),
  );
  try {
    const { value: withHoles } = replaceReferences({ value }, () => undefined);
    run(prepared, node, withHoles, true);
    return comparesWholes;
  } catch {
    return true;
  }
}

function misfitsOf(prepared: Prepared, value: unknown, references: boolean): Misfit[] {
  if (prepared.keyed.size > 0) nameMatchingFields(prepared, value);
  if (prepared.unique)
    for (const each of containersIn(value))
      if (Array.isArray(each) && each.length > longestUniqueList) throw new TooMuchWork();
  let result = run(prepared, prepared.root, value, true);
  if (result.valid) return [];
  try {
    result = run(prepared, prepared.root, value, false);
  } catch {
    // Finding every fault took too long, so the first will do.
  }
  const waits =
    references && referencesIn(Object.values(Object(value))).length > 0
      ? (node: Node, path: string[]): boolean => looksAtReference(prepared, node, valueAt(value, path))
      : undefined;
  const misfits = explain(result.errors, { prepared, value, waits });
  if (misfits.length > 0 || waits) return misfits;
  return [{ path: [], message: `does not fit its schema, and is ${shown(value)}` }];
}

/**
 * Every way in which a value fails a schema, or null if that cannot be worked out.
 * With `references`, each reference within the value stands for anything.
 */
export function schemaMisfits(schema: JsonSchema, value: unknown, references: boolean): Misfit[] | null {
  const prepared = prepare(schema);
  try {
    return prepared.faults.length > 0 ? null : misfitsOf(prepared, value, references);
  } catch {
    return null;
  }
}
