import { findNodeAtLocation, parseTree } from "jsonc-parser";
import { InputError } from "../../src/engine/input-error";
import type { Violation } from "../../src/engine/plans/plan";
import { type FoundPlan, findPlans, refuseLongPaste } from "../../src/importers/model-reply";
import { placeIn } from "../../src/importers/place";
import { argumentFields, wrappers } from "../../src/importers/tool-calls";
import type { Mark } from "../ui/editor/marks";

/** The plans in a draft, or why it cannot be read. */
export function readDraft(text: string): FoundPlan[] | string {
  try {
    refuseLongPaste(text, "Plan");
    return findPlans(text, "Plan");
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** Marks each violation at its argument, or else at the name of its step's tool. */
export function marksOf(
  text: string,
  { within, path, callPaths }: FoundPlan,
  violations: readonly Violation[],
): Mark[] {
  const { start, end } = within ?? { start: 0, end: 0 };
  const tree = violations.length > 0 ? parseTree(text.slice(start, end)) : undefined;
  return violations.map(({ step, path: part = [], message, mend }) => {
    const stepPath =
      step === null ? undefined : callPaths ? callPaths[step - 1] : [...path, "steps", step - 1];
    const found = tree && findNodeAtLocation(tree, stepPath ?? path);
    const call = wrappers.map((key) => found && findNodeAtLocation(found, [key])).find(Boolean) ?? found;
    const inner = part.slice(1).map((key) => (/^\d+$/.test(key) ? Number(key) : key));
    // Providers and cases have their own names for a step's parts. Arguments sent as text are marked whole.
    const ways = [
      ...(part[0] === "args" ? argumentFields.map((field) => [field, ...inner]) : [part]),
      inner.slice(0, 1),
      ...(part[0] === "args" ? [["arguments"]] : []),
      ...(stepPath ? [["tool"], ["name"], ["operation"]] : [["steps"]]),
    ];
    const node =
      ways.map((way) => call && way.length > 0 && findNodeAtLocation(call, way)).find(Boolean) || call;
    const marked = node?.parent?.type === "property" ? node.parent : node;
    const [line = 1, column] = placeIn(text, start + (marked?.offset ?? 0))
      .split(":")
      .map(Number);
    return { line, column, length: marked?.length, message: `${message} ${mend}` };
  });
}
