import * as z from "zod/mini";
import { unknownName } from "../words";
import { ArgumentType, schemaFault } from "./argument-type";

const atLeastOne = z.int().check(z.minimum(1));

const ToolRules = z.strictObject({
  description: z.optional(z.string()),
  args: z.optional(z.record(z.string(), ArgumentType)),
  /** Arguments that a step may leave out. */
  optional: z.optional(z.array(z.string())),
  /** Tools that must all come earlier in the plan. */
  after: z.optional(z.array(z.string())),
  maxCalls: z.optional(z.int().check(z.minimum(0))),
});
export type ToolRules = z.infer<typeof ToolRules>;

export const Rulebook = z
  .strictObject({
    version: z.literal(1),
    maxSteps: z.optional(atLeastOne),
    // In YAML, a name with nothing after it is null: here, a tool with no arguments or rules.
    tools: z.record(
      z.string(),
      z.pipe(
        z.transform((rules: unknown) => rules ?? {}),
        ToolRules,
      ),
    ),
    lastStep: z.optional(z.string()),
  })
  .check(({ value: { tools, lastStep }, issues }) => {
    const report = (path: PropertyKey[], message: string): void =>
      void issues.push({ code: "custom", input: tools, path, message });
    const needsName = (what: string, name: string, known: string[], path: PropertyKey[]): void => {
      if (!known.includes(name))
        report(path, `names an unknown ${what}. ${unknownName(what, name, known).slice(0, -1)}`);
    };
    const names = Object.keys(tools);
    if (names.length === 0) report(["tools"], "must list at least one tool");
    if (lastStep !== undefined) needsName("tool", lastStep, names, ["lastStep"]);
    for (const [name, { args = {}, optional = [], after = [] }] of Object.entries(tools)) {
      for (const [index, other] of after.entries())
        needsName("tool", other, names, ["tools", name, "after", index]);
      if (after.includes(name))
        report(["tools", name, "after"], "lists the tool itself, so no plan could call it");
      for (const [index, arg] of optional.entries())
        needsName("argument", arg, Object.keys(args), ["tools", name, "optional", index]);
      for (const [arg, type] of Object.entries(args)) {
        const fault = schemaFault(type);
        if (fault) report(["tools", name, "args", arg], fault);
      }
    }
  });
export type Rulebook = z.infer<typeof Rulebook>;

export function toolRules({ tools }: Rulebook, name: string): ToolRules | undefined {
  return Object.hasOwn(tools, name) ? tools[name] : undefined;
}

/** A tool as a function's heading, such as `refund(charge_id, amount)`. */
export function signature(name: string, { args = {} }: ToolRules): string {
  return `${name}(${Object.keys(args).join(", ")})`;
}
