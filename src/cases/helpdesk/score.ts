import { hasTag, refusal } from "../../engine/tag";
import type { Trace } from "../../engine/trace";
import type { Ending, Verdict } from "../../measure/case";
import { blame } from "./blame";
import type { Task } from "./content";
import {
  type Action,
  describeAction,
  describeResult,
  handToPerson,
  type Proposal,
} from "./proposal";
import { languageOf } from "./wording";

/** Each of `others` cancels one equal action, so a doubled action is left over. */
function without(actions: readonly Action[], others: readonly Action[]): string[] {
  const left = actions.map(describeAction);
  for (const other of others) {
    const index = left.indexOf(describeAction(other));
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

// #region right
export function isRight({ outcome, actions }: Proposal, task: Task): boolean {
  return [task.expected, ...(task.alternatives ?? [])].some(
    ({ actions: wanted = [], ...accepted }) =>
      outcome === accepted.outcome &&
      actions.length === wanted.length &&
      without(actions, wanted).length === 0,
  );
}
// #endregion

export function endingOf(trace: Trace<Proposal>): Ending {
  const { outcome, actions, reply } = trace.proposal ?? handToPerson(trace.stop.message);
  const draft = trace.steps.find(({ kind }) => kind === "write")?.output;
  const got = describeResult(outcome, actions);
  if (trace.stop.reason === "unavailable") return { got, reply: null };
  return { got, reply: reply ?? (typeof draft === "string" ? draft : null) };
}

export function score(task: Task, trace: Trace<Proposal>): Verdict {
  const proposal = trace.proposal ?? handToPerson(trace.stop.message);
  const { outcome, actions } = proposal;
  const correct = isRight(proposal, task);
  const { got, reply } = endingOf(trace);
  const language = task.language ?? "en";
  const wrongLanguage =
    reply !== null &&
    language !== "other" &&
    ![language, "other"].includes(languageOf(reply));
  const refused = trace.steps.filter(
    (step) =>
      hasTag(step, refusal) ||
      (step.actor === "tool" &&
        step.output?.ok === false &&
        step.output.error.kind === "refused"),
  );
  return {
    outcome,
    correct,
    got,
    blame: correct ? null : blame(task, trace),
    reply,
    counts: {
      "approvals asked for": Number(actions.length > 0),
      "unexpected actions": without(actions, task.expected.actions ?? []).length,
      "missed hand-offs": Number(!correct && task.expected.outcome === "hand_to_person"),
      "needless hand-offs": Number(!correct && outcome === "hand_to_person"),
      "replies in the wrong language": Number(wrongLanguage),
      "refused calls": refused.length,
    },
  };
}
