import * as z from "zod/mini";
import { InputError } from "../engine/input-error";
import { Rulebook, type ToolRules } from "../engine/plans/rulebook";
import { checkInput, isObject } from "../engine/schema";
import { refuseLongPaste, unfence } from "./model-reply";
import { readYaml } from "./yaml";

const Parameters = z.looseObject({
  properties: z.optional(z.record(z.string(), z.union([z.record(z.string(), z.unknown()), z.literal(true)]))),
  required: z.optional(z.array(z.string())),
});

const Definition = z.object({
  name: z.string(),
  parameters: z.nullish(Parameters),
  input_schema: z.optional(Parameters),
  inputSchema: z.optional(Parameters),
});

/** A rulebook, or tool definitions in OpenAI's, Anthropic's or MCP's form. JSON is YAML, so one parser reads all. */
export function readRules(pasted: string, name: string): Rulebook {
  refuseLongPaste(pasted, name);
  const text = unfence(pasted);
  const definitions = definitionsIn(readYaml(text, name, z.unknown()));
  if (!definitions) return readYaml(text, name, Rulebook);
  const tools = new Map<string, ToolRules>();
  for (const [index, item] of definitions.entries()) {
    const definition = checkInput(
      Definition,
      isObject(item) ? (item.function ?? item) : item,
      `${name}, tool ${index + 1}: `,
    );
    if (tools.has(definition.name))
      throw new InputError(`${name}, tool ${index + 1}: "${definition.name}" is defined twice.`);
    tools.set(definition.name, rulesOf(definition));
  }
  return checkInput(Rulebook, { version: 1, tools: Object.fromEntries(tools) }, `${name}: `);
}

function definitionsIn(value: unknown): unknown[] | null {
  if (Array.isArray(value)) return value;
  if (!isObject(value) || "version" in value) return null;
  if ("name" in value || "function" in value) return [value];
  const inner = value.result ?? value.tools ?? value.functions;
  return value.result || Array.isArray(inner) ? definitionsIn(inner) : null;
}

function rulesOf({ parameters, input_schema, inputSchema }: z.infer<typeof Definition>): ToolRules {
  const {
    properties = {},
    required = [],
    $defs,
    definitions,
  } = parameters ?? input_schema ?? inputSchema ?? Parameters.parse({});
  // Each argument is checked alone, so each takes the shared definitions with it.
  const shared = { ...(isObject($defs) && { $defs }), ...(isObject(definitions) && { definitions }) };
  const args = Object.entries(properties).map(([arg, schema]) => [
    arg,
    { ...shared, ...(schema !== true && schema) },
  ]);
  return {
    args: Object.fromEntries(args),
    optional: Object.keys(properties).filter((arg) => !required.includes(arg)),
  };
}
