import * as z from "zod/mini";
import { hasTag } from "../../engine/tag";
import type { Step, Trace } from "../../engine/trace";
import type { Verdict } from "../../measure/case";
import { isTopic, Path, type Task } from "./content";
import type { Proposal } from "./proposal";
import { itemMatched, orderChecked, orderFound } from "./tags";

const Picked = z.object({ path: Path, keyword: z.optional(z.nullable(z.string())) });

/** Finds where a wrong run went wrong, by holding its steps against the task's `handOff` and `needs`. */
export function blame(
  task: Task,
  { steps, proposal, stop }: Trace<Proposal>,
): Verdict["blame"] {
  const at = (step: Step | undefined, reason: string): Verdict["blame"] =>
    step ? { step: step.id, reason } : null;
  if (!proposal)
    return at(steps.at(-1), `${stop.message} A halted run counts as a hand-off.`);

  const pathStep = steps.findLast(({ output }) => Picked.safeParse(output).success);
  const picked = Picked.safeParse(pathStep?.output);
  const lastAsked = steps.findLast(({ kind }) => kind === "ask");
  if (!picked.success) return at(lastAsked, finishedBadly(task, steps));

  const { path, keyword } = picked.data;
  const [need, ...more] = task.needs ?? [];
  if (more.length > 0 && isTopic(path))
    return at(pathStep, "The ticket makes two requests, and a path serves one.");
  const wanted = task.handOff ?? need?.topic;
  if (wanted && path !== wanted) {
    const how = keyword === null ? "No keyword matched, so it took" : "It took";
    return at(pathStep, `${how} the ${path} path. The ticket called for ${wanted}.`);
  }

  const orderStep = steps.findLast((step) =>
    hasTag(step, orderFound, orderChecked, itemMatched),
  );
  if (!need || orderStep?.output === need.order) return null;
  return need.order
    ? at(orderStep, `The ticket is about order ${need.order}.`)
    : at(orderStep, "The ticket could mean more than one order.");
}

function finishedBadly(task: Task, steps: readonly Step[]): string {
  if (task.handOff)
    return `The model finished the ticket itself, though the ${task.handOff} rule sends it to a person.`;
  const proposed = steps.findIndex(({ kind }) => kind === "propose");
  const lookedUp = steps
    .slice(0, proposed)
    .some((step) => step.actor === "tool" && step.output?.ok);
  return lookedUp
    ? "The model chose a result that the policy does not give for this order."
    : "The model finished before any lookup had succeeded.";
}
