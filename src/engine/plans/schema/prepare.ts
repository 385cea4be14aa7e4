import { dereference, format, type Schema as Node } from "@cfworker/json-schema";
import { isObject, type JsonSchema, type Problem } from "../../schema";
import { clip } from "../../words";
import { annotations, didYouMean, keywords, likelyType, typeWords } from "./keywords";
import { patternTest } from "./pattern";

export type { Node };

type Path = Problem["path"];

/** A copy of a schema, in the one dialect that the validator reads well. */
export interface Prepared {
  root: Node;
  /** Up to draft 7, a `$ref` hides the keywords beside it. */
  draft: "7" | "2020-12";
  lookup: Record<string, Node | boolean>;
  /** Every schema within it, with its place. */
  nodes: Map<Node, Path>;
  /** The `patternProperties` of each node, which are matched here and not by the validator. */
  keyed: Map<Node, { named: Node["properties"]; patterns: [(key: string) => boolean, Node][] }>;
  /** Some list within it must not repeat an item. */
  unique: boolean;
  /** With any of these, nothing can be checked against it. */
  faults: Problem[];
}

/** How many schemas may apply to one value. A chain of `$ref` can double them at each link. */
const mostApplied = 10_000;

/** The validator calls a format's test and would run a pattern itself, so a pattern is given to it as a format. */
export const patternFormat = "pattern ";
/** The validator's own test of `url` backtracks without end on a long host name. */
export const urlFormat = "web address";

function isWebAddress(text: string): boolean {
  return /^(?:https?|ftp):\/\/[^\s/]\S*$/i.test(text) && URL.canParse(text);
}

const cache = new WeakMap<JsonSchema, Prepared>();

export function prepare(schema: JsonSchema): Prepared {
  const known = cache.get(schema);
  if (known) return known;
  const prepared: Prepared = {
    root: JSON.parse(JSON.stringify(schema)),
    draft: /draft-0\d/.test(String(schema.$schema)) ? "7" : "2020-12",
    lookup: {},
    nodes: new Map(),
    keyed: new Map(),
    unique: false,
    faults: [],
  };
  try {
    visit(prepared, prepared.root, []);
    if (prepared.faults.length === 0) link(prepared);
    if (prepared.faults.length === 0) refuseEndlessWork(prepared);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    prepared.faults.push({ path: [], message: "has a chain of $ref too long to follow" });
  }
  cache.set(schema, prepared);
  return prepared;
}

export function shown(value: unknown): string {
  return typeof value === "string"
    ? JSON.stringify(clip(value, 38))
    : clip(JSON.stringify(value) ?? "nothing", 40);
}

/** The steps of a JSON Pointer such as `#/$defs/a`. */
export function stepsOf(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((step) => decodeURIComponent(step).replaceAll("~1", "/").replaceAll("~0", "~"));
}

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((inner, step) => Object(inner)[step], value);
}

function visit(prepared: Prepared, node: Node, path: Path): void {
  if (prepared.nodes.has(node)) return;
  prepared.nodes.set(node, path);
  const fault = (at: Path, message: string): void =>
    void prepared.faults.push({ path: [...path, ...at], message });
  const before = prepared.faults.length;
  // Go writes an empty list or map as null.
  for (const name of ["required", "properties"]) if (node[name] === null) delete node[name];
  // Draft 3 marks a required field on the field itself, and people still do.
  const marked = Object.keys(node.properties ?? {}).filter(
    (name) => valueAt(node, ["properties", name, "required"]) === true,
  );
  const enter = (holder: Node, key: string, at: Path): void => {
    const inner = holder[key];
    if (typeof inner === "boolean") holder[key] = inner ? {} : { enum: [] };
    if (isObject(holder[key])) visit(prepared, holder[key], [...path, ...at]);
    else if (at[0] !== "dependencies" || !Array.isArray(inner))
      fault(at, `must be a schema, such as {type: string}, and is ${shown(inner)}`);
  };
  for (const [name, value] of Object.entries(node)) {
    const keyword = keywords.get(name);
    if (keyword && !keyword.fits(value)) fault([name], `must be ${keyword.wanted}, and is ${shown(value)}`);
    else if (keyword?.holds === "schema" && !Array.isArray(value)) enter(node, name, [name]);
    else if (keyword?.holds) for (const key of Object.keys(value)) enter(value, key, [name, key]);
    // The validator would take any `id`, even one within an example, for a schema's address.
    const isAddress = name === "id" && /draft-0[34]/.test(String(prepared.root.$schema));
    if (annotations.includes(name) && !isAddress) delete node[name];
  }
  if (prepared.faults.length > before) return;
  for (const type of [node.type ?? []].flat())
    if (!typeWords.has(type))
      fault(["type"], `is ${shown(type)}, which JSON Schema lacks${didYouMean(likelyType(type))}`);
  if (!Array.isArray(node.required)) delete node.required;
  if (marked.length > 0) node.required = [...(node.required ?? []), ...marked];
  if (node.uniqueItems) prepared.unique = true;
  modernise(node, fault);
  replacePatterns(prepared, node, fault);
  // A pointer may lead outside the keywords, as to OpenAPI's `#/components/schemas/Order`.
  const steps = node.$ref?.startsWith("#/") && !/%/.test(node.$ref) ? stepsOf(node.$ref) : [];
  const target = valueAt(prepared.root, steps);
  if (isObject(target) && !keywords.has(steps[0] ?? "")) visit(prepared, target, steps);
}

type Report = (at: Path, message: string) => void;

function modernise(node: Node, fault: Report): void {
  if (node.nullable && node.type) node.type = [...new Set([node.type, "null" as const].flat())];
  for (const [exclusive, bound] of [
    ["exclusiveMinimum", "minimum"],
    ["exclusiveMaximum", "maximum"],
  ] as const) {
    if (node[exclusive] === false) delete node[exclusive];
    if (node[exclusive] !== true) continue;
    if (node[bound] === undefined) fault([exclusive], `must be a number, or have a ${bound} beside it`);
    else node[exclusive] = node[bound];
    delete node[bound];
  }
}

function replacePatterns({ keyed }: Prepared, node: Node, fault: Report): void {
  const testOf = (pattern: string, at: Path): ((text: string) => boolean) => {
    try {
      return patternTest(pattern);
    } catch (error) {
      fault(at, `is not a usable pattern. ${String(error).split(": ").at(-1)}`);
      return () => false;
    }
  };
  if (node.format === "url") [node.format, format[urlFormat]] = [urlFormat, isWebAddress];
  if (node.format !== undefined && !Object.hasOwn(format, node.format)) delete node.format;
  if (node.pattern !== undefined) {
    const name = patternFormat + node.pattern;
    format[name] = testOf(node.pattern, ["pattern"]);
    node.allOf = [...(node.allOf ?? []), { format: name }];
    delete node.pattern;
  }
  if (node.patternProperties)
    keyed.set(node, {
      named: node.properties,
      patterns: Object.entries(node.patternProperties).map(([pattern, schema]) => [
        testOf(pattern, ["patternProperties", pattern]),
        Object(schema),
      ]),
    });
}

function link(prepared: Prepared): void {
  const { root, nodes, faults } = prepared;
  const nested = [...nodes.keys()].some((node) => node !== root && node.$id !== undefined);
  for (const [node, path] of nodes) {
    if (prepared.draft === "7" && node.$ref !== undefined && node !== root)
      for (const name of ["$id", "id"]) delete node[name];
    if (node.$dynamicAnchor) node.$anchor ??= node.$dynamicAnchor;
    for (const name of ["$dynamicRef", "$recursiveRef"]) {
      if (node[name] === undefined) continue;
      // Within one schema these mean what `$ref` means.
      if (nested || node.$ref !== undefined)
        faults.push({ path: [...path, name], message: "cannot be checked here. Use $ref" });
      else node.$ref = node[name];
      delete node[name];
    }
  }
  try {
    prepared.lookup = dereference(root, undefined, new URL("https://schema.invalid/"));
  } catch {
    faults.push({ path: [], message: "has an $id or $ref that is malformed, or an $id used twice" });
    return;
  }
  for (const [node, path] of nodes) {
    if (node.$ref === undefined || targetOf(prepared, node)) continue;
    faults.push({
      path: [...path, "$ref"],
      message: `points at ${shown(node.$ref)}, which the schema lacks`,
    });
  }
  for (const node of prepared.keyed.keys()) delete node.patternProperties;
}

export function targetOf({ lookup, nodes }: Prepared, node: Node): Node | undefined {
  const target = lookup[node.__absolute_ref__ ?? ""];
  return typeof target === "object" && nodes.has(target) ? target : undefined;
}

/** The schemas that apply to the same value as `node`. */
function alongside(prepared: Prepared, node: Node): Node[] {
  const dependent = Object.values({ ...node.dependencies, ...node.dependentSchemas });
  const combined = [node.allOf, node.anyOf, node.oneOf, node.not, node.if, node.then, node.else];
  return [targetOf(prepared, node), ...combined]
    .flat()
    .concat(dependent.map(Object))
    .filter((each): each is Node => isObject(each));
}

function refuseEndlessWork(prepared: Prepared): void {
  const weights = new Map<Node, number>();
  const weigh = (node: Node): number => {
    const known = weights.get(node);
    if (known !== undefined) return known;
    weights.set(node, Infinity);
    const weight = alongside(prepared, node).reduce((sum, each) => sum + weigh(each), 1);
    weights.set(node, weight);
    return weight;
  };
  const [node, path] = [...prepared.nodes].find(([each]) => weigh(each) > mostApplied) ?? [];
  if (!node || !path) return;
  const message =
    weigh(node) === Infinity
      ? "refers to itself without end"
      : `applies over ${mostApplied.toLocaleString("en-US")} schemas to one value, which is the limit`;
  prepared.faults.push({ path, message });
}

/** The fields that a schema names for an object, and whether it makes room for others. */
export function fieldsOf(
  prepared: Prepared,
  start: Node = prepared.root,
): { names: string[]; open: boolean } {
  const nodes = new Set([start]);
  for (const node of nodes) for (const each of alongside(prepared, node)) nodes.add(each);
  const all = [...nodes];
  const named = all.map((node) => (prepared.keyed.get(node) ?? { named: node.properties }).named);
  const names = all.flatMap((node, index) => [...Object.keys(named[index] ?? {}), ...(node.required ?? [])]);
  const open = all.some((node) => {
    const others = node.additionalProperties ?? node.unevaluatedProperties;
    return prepared.keyed.has(node) || node.propertyNames || (others && Object(others).enum?.length !== 0);
  });
  const closed = all.some((node) => node.properties ?? node.additionalProperties);
  return { names: [...new Set(names)], open: open || !closed };
}
