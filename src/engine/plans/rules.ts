import { count, list, nearest } from "../words";
import { argumentFaults } from "./arguments";
import type { PlanContext, PlanRule } from "./context";
import { referencesFromSources } from "./from";
import { referencesIn, targetOf, type Violation } from "./plan";
import { toolRules } from "./rulebook";
import { conditionalOrder } from "./when";

function* unknownTool({ steps, rulebook, made }: PlanContext): Iterable<Violation> {
  for (const { number, tool } of steps) {
    if (toolRules(rulebook, tool)) continue;
    const names = Object.keys(rulebook.tools);
    const guess = nearest(tool, names);
    const mend = guess ? `Did you mean ${guess}?` : `Use ${list(names, "or")}.`;
    const message = `${made ? "The rulebook lists" : "There is"} no tool called "${tool}".`;
    yield { rule: "unknown-tool", step: number, message, mend };
  }
}

function* argumentsFit({ steps, rulebook, made }: PlanContext): Iterable<Violation> {
  for (const { number, tool, args } of steps) {
    const rules = toolRules(rulebook, tool);
    if (!rules) continue;
    for (const fault of argumentFaults(tool, rules, args, !made))
      yield { rule: "arguments", step: number, ...fault };
  }
}

function* referencesLookBack({ steps, earlier, made }: PlanContext): Iterable<Violation> {
  if (made) return;
  const known = new Set(earlier);
  const all = new Set(steps.map(({ id }) => id));
  const faultOf = (
    reference: { $ref: unknown },
    own: string | null,
  ): [message: string, mend: string] | null => {
    const { $ref } = reference;
    if (typeof $ref !== "string" || $ref.split(".").includes("") || Object.keys(reference).length > 1)
      return ["A reference is malformed.", 'Write it as {"$ref": "step.field"}, with nothing else.'];
    const target = targetOf($ref);
    if (known.has(target)) return null;
    if (target === own) return ["The step refers to its own result.", "Refer to an earlier step."];
    return all.has(target)
      ? [`"${target}" comes later, so it has no result yet.`, `Move "${target}" above this step.`]
      : [`No step has the id "${target}".`, "Give that id to an earlier step, or refer to one that exists."];
  };
  for (const { number, id, args } of steps) {
    for (const [name, value] of Object.entries(args)) {
      const faults = referencesIn(value).map((reference) => faultOf(reference, id));
      for (const [message, mend] of faults.filter((fault) => fault !== null))
        yield { rule: "reference", step: number, message, mend, path: ["args", name] };
    }
    if (id === null) continue;
    const message = `The id "${id}" already names a result.`;
    if (known.has(id))
      yield { rule: "reference", step: number, message, mend: "Give this step another id.", path: ["id"] };
    known.add(id);
  }
}

// #region order
function* order({ steps, rulebook }: PlanContext): Iterable<Violation> {
  const called = new Set<string>();
  for (const { number, tool } of steps) {
    for (const needed of toolRules(rulebook, tool)?.after ?? []) {
      if (called.has(needed)) continue;
      const message = `${tool} may only come after ${needed}.`;
      yield { rule: "order", step: number, message, mend: `Put a ${needed} step above it.` };
    }
    called.add(tool);
  }
}
// #endregion

function* endsRight({ steps, length, made, rulebook: { lastStep } }: PlanContext): Iterable<Violation> {
  const last = steps.at(-1);
  const lastIsMalformed = (last?.number ?? 0) < length;
  if (lastStep === undefined || lastIsMalformed || last?.tool === lastStep) return;
  const mend = steps.some(({ tool }) => tool === lastStep)
    ? `Move ${lastStep} to the end.`
    : `Add a ${lastStep} step at the end.`;
  const message = `The ${made ? "run" : "plan"} must end with ${lastStep}.`;
  yield { rule: "last-step", step: last?.number ?? null, message, mend };
}

function* stepLimit({ length, made, rulebook: { maxSteps = Infinity } }: PlanContext): Iterable<Violation> {
  if (length <= maxSteps) return;
  const size = made ? `The run makes ${length} tool calls` : `The plan has ${length} steps`;
  const mend = `Remove ${count(length - maxSteps, "step")}.`;
  yield { rule: "step-limit", step: null, message: `${size}, and the limit is ${maxSteps}.`, mend };
}

function* callLimit({ steps, rulebook }: PlanContext): Iterable<Violation> {
  const calls = new Map<string, number>();
  for (const { number, tool } of steps) {
    const made = (calls.get(tool) ?? 0) + 1;
    calls.set(tool, made);
    const most = toolRules(rulebook, tool)?.maxCalls ?? Infinity;
    if (made <= most) continue;
    const message = `This is call ${made} of ${tool}, and the limit is ${most}.`;
    yield { rule: "call-limit", step: number, message, mend: "Remove this step." };
  }
}

export const standardRules: readonly PlanRule[] = [
  unknownTool,
  argumentsFit,
  referencesLookBack,
  referencesFromSources,
  order,
  conditionalOrder,
  endsRight,
  stepLimit,
  callLimit,
];
