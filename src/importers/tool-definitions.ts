import * as z from "zod/mini";
import { InputError } from "../engine/input-error";
import { typeProblems } from "../engine/plans/argument-type";
import { Rulebook, ruleNames, type ToolRules } from "../engine/plans/rulebook";
import { keywords } from "../engine/plans/schema/keywords";
import { fieldsOf, prepare } from "../engine/plans/schema/prepare";
import { schemaProblems } from "../engine/plans/schema/slips";
import { checkInput, describeProblem, isObject, type JsonSchema, type Problem } from "../engine/schema";
import { nearest } from "../engine/words";
import { fencesIn, insideOf } from "./fences";
import { readJsonText } from "./json";
import { placeIn } from "./place";
import { placesIn, readYaml } from "./yaml";

type Path = Problem["path"];
type Refuse = (path: Path, message: string) => never;

/** Where requests and responses keep their tools: OpenAI's and Anthropic's, MCP's, Gemini's and Bedrock's. */
const holders = [
  "tools",
  "functions",
  "result",
  "functionDeclarations",
  "function_declarations",
  "toolConfig",
  "toolSpec",
  "function",
];
const schemaFields = [
  "parameters",
  "input_schema",
  "inputSchema",
  "parametersJsonSchema",
  "parameters_json_schema",
];

/** A rulebook or a provider's tool definitions, as text or already parsed. JSON is YAML, so one parser reads all. */
export function readRules(input: unknown, name: string = "Rules"): Rulebook {
  const text = typeof input === "string" ? rulesIn(input, name) : null;
  const value = text === null ? copyOf(input, name) : readYaml(text, name, z.unknown());
  if (!holdsDefinitions(value))
    return text === null ? checkInput(Rulebook, value, `${name}: `) : readYaml(text, name, Rulebook);
  const refuse: Refuse = (path, message) => {
    throw new InputError(`${text === null ? `${name}:` : placesIn(text, name)(...path)} ${message}.`);
  };
  const refuseRules = (holder: unknown, path: Path): void => {
    const rule = [...ruleNames, "maxSteps", "lastStep"].find((key) => isObject(holder) && key in holder);
    if (rule)
      refuse([...path, rule], `${rule} belongs in a rulebook, which has "version: 1" and its tools by name`);
  };
  refuseRules(value, []);
  const tools = new Map<string, ToolRules>();
  for (const [index, [definition, path]] of definitionsIn(value, []).entries()) {
    if (!isObject(definition) || typeof definition.name !== "string")
      refuse(path, `tool ${index + 1}: name is missing`);
    refuseRules(definition, path);
    if (tools.has(definition.name)) refuse(path, `tool ${index + 1}: "${definition.name}" is defined twice`);
    tools.set(
      definition.name,
      rulesOf(definition, (at, message) => refuse([...path, ...at], `${definition.name}: ${message}`)),
    );
  }
  return checkInput(Rulebook, { version: 1, tools: Object.fromEntries(tools) }, `${name}: `);
}

function rulesIn(pasted: string, name: string): string {
  const text = pasted.replace(/^\uFEFF/, "");
  const [first, second] = fencesIn(text);
  // A description within a rulebook may show code.
  if (!first || /^\s*(?:version|tools|- name):/m.test(text.slice(0, first.start))) return text;
  if (second)
    throw new InputError(
      `${name}:${placeIn(text, second.start)} This is a second code fence. Put all the rules in one.`,
    );
  return insideOf(text, first);
}

/** Plain data, held to the same limit on nesting as a file. */
function copyOf(input: unknown, name: string): unknown {
  try {
    return readJsonText(JSON.stringify(input) ?? "", name);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`${name}: this is not plain data.`);
  }
}

/** In a rulebook, `tools` is a map by name. */
function holdsDefinitions(value: unknown): boolean {
  if (!isObject(value)) return Array.isArray(value);
  if (isObject(value.tools) || value.version === 1) return false;
  return "name" in value || holders.some((key) => value[key] != null);
}

function definitionsIn(value: unknown, path: Path): [unknown, Path][] {
  if (Array.isArray(value)) return value.flatMap((item, index) => definitionsIn(item, [...path, index]));
  if (!isObject(value)) return [[value, path]];
  const inner = holders.filter((key) => typeof value[key] === "object" && value[key] !== null);
  if (inner.length > 0) return inner.flatMap((key) => definitionsIn(value[key], [...path, key]));
  // A provider's built-in tool, such as `{"type": "web_search"}`, has no schema. Left out, a call of it is rejected.
  const builtIn =
    !["name", "description", ...schemaFields].some((key) => key in value) && value.type !== "function";
  return builtIn ? [] : [[value, path]];
}

function rulesOf(definition: Record<string, unknown>, refuse: Refuse): ToolRules {
  const field = schemaFields.find((key) => definition[key] != null);
  if (field === undefined) {
    for (const key of Object.keys(definition)) {
      const guess = schemaFields.includes(key) ? undefined : nearest(key, schemaFields);
      if (guess) refuse([key], `${key} is not a known field (did you mean ${guess}?)`);
    }
    return { args: {}, optional: [] };
  }
  const given = definition[field];
  if (!isObject(given)) refuse([field], `${field} must be a JSON Schema`);
  const [schema, path] = isObject(given.json) ? [given.json, [field, "json"]] : [given, [field]];
  const parameters = schema.type === "OBJECT" ? fromGemini(schema) : schema;
  const [problem] = schemaProblems(parameters);
  if (problem)
    refuse([...path, ...problem.path], describeProblem({ ...problem, path: [...path, ...problem.path] }));

  // `parameters` decides. An argument's own schema is repeated where it stands alone, for forms and for code to read.
  const prepared = prepare(parameters);
  const own = new Map(
    Object.entries(isObject(parameters.properties) && !parameters.$ref ? parameters.properties : {}),
  );
  const standsAlone = (type: unknown): type is JsonSchema =>
    isObject(type) &&
    !/"\$(?:ref|dynamicRef|recursiveRef)"/.test(JSON.stringify(type)) &&
    typeProblems(type, ruleNames).length === 0;
  const { names } = fieldsOf(prepared);
  const required = parameters.$ref ? [] : (prepared.root.required ?? []);
  const args = names.map((arg) => [arg, [own.get(arg)].find(standsAlone) ?? {}]);
  return {
    args: Object.fromEntries(args),
    optional: names.filter((arg) => !required.includes(arg)),
    parameters,
  };
}

/** Gemini writes types in capitals and counts as text, and its Python SDK writes snake_case and nulls. */
function fromGemini(schema: JsonSchema): JsonSchema {
  const inner = (value: unknown): unknown => (isObject(value) ? fromGemini(value) : value);
  const entries = Object.entries(schema).flatMap(([written, value]) => {
    const name = written.replace(/_(.)/g, (_pair, letter: string) => letter.toUpperCase());
    if (value === null) return [];
    if (name === "type") return [[name, String(value).toLowerCase()]];
    if (/^(?:min|max)[A-Z]/.test(name) && /^\d+$/.test(String(value))) return [[name, Number(value)]];
    if (name === "properties" && isObject(value))
      return [[name, Object.fromEntries(Object.entries(value).map(([key, each]) => [key, inner(each)]))]];
    if (!keywords.get(name)?.holds) return [[name, value]];
    return [[name, Array.isArray(value) ? value.map(inner) : inner(value)]];
  });
  return Object.fromEntries(entries);
}
