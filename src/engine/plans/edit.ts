import { startingValue } from "../form";
import { isObject, type JsonSchema } from "../schema";
import { replaceReferences, targetOf } from "./plan";
import { type Rulebook, toolRules } from "./rulebook";
import type { DraftStep } from "./sandbox";

/** A tool's arguments, as a form reads them. */
export function argumentsSchema(rulebook: Rulebook, tool: string): JsonSchema {
  const { args = {}, optional = [] } = toolRules(rulebook, tool) ?? {};
  const properties = Object.entries(args).map(([name, type]) => [
    name,
    typeof type === "string" ? { type } : type,
  ]);
  const required = Object.keys(args).filter((name) => !optional.includes(name));
  return { type: "object", properties: Object.fromEntries(properties), required };
}

export function blankArguments(rulebook: Rulebook, tool: string): Record<string, unknown> {
  const blank = startingValue(argumentsSchema(rulebook, tool));
  return isObject(blank) ? blank : {};
}

export function withNewStep(
  steps: readonly DraftStep[],
  rulebook: Rulebook,
  tool: string,
  earlier: readonly string[],
): DraftStep[] {
  const taken = new Set([...earlier, ...steps.map(({ id }) => id)]);
  let number = steps.length + 1;
  while (taken.has(`s${number}`)) number += 1;
  return [...steps, { id: `s${number}`, tool, args: blankArguments(rulebook, tool) }];
}

export function withStepMoved(steps: readonly DraftStep[], from: number, to: number): DraftStep[] {
  const moved = [...steps];
  moved.splice(to, 0, ...moved.splice(from, 1));
  return moved;
}

/** References follow the new name, unless something else answers to the old one. */
export function withStepRenamed(
  steps: readonly DraftStep[],
  index: number,
  name: string,
  earlier: readonly string[],
): DraftStep[] {
  const id = name.replaceAll(".", "").trim() || null;
  const old = steps[index]?.id ?? null;
  const sole = old !== null && !earlier.includes(old) && steps.filter((step) => step.id === old).length === 1;
  const follow = (reference: { $ref: unknown }): unknown => {
    const path = String(reference.$ref);
    const follows = sole && id !== null && targetOf(path) === old;
    return follows ? { $ref: id + path.slice(old.length) } : reference;
  };
  return steps.map((step, each) => ({
    ...step,
    id: each === index ? id : step.id,
    args: replaceReferences(step.args, follow),
  }));
}
