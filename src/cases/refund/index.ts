import { narrateCommon } from "../../engine/narrate";
import { readPlan } from "../../engine/plans/plan";
import { Rulebook } from "../../engine/plans/rulebook";
import { perform } from "../../engine/run";
import type { Step, Trace } from "../../engine/trace";
import { list } from "../../engine/words";
import { type Case, findTask, type Verdict } from "../../measure/case";
import { Billing, Requests } from "./content";
import { planner } from "./planner";
import type { Till } from "./tools";

const goal = "refund the duplicate charge";

function narrateOwn(step: Step): string {
  if (step.actor === "model")
    return `Plans ${list(readPlan(step.output).steps.map(({ tool }) => tool)) || "nothing"}.`;
  if (step.actor === "tool")
    return `${step.tool} returns ${JSON.stringify(step.output?.ok && step.output.value)}.`;
  return `Stops the call. ${step.output}`;
}

/** The guard lets only the duplicate through, so any refund is the right one. */
function score({ stop }: Trace, { refunds }: Till): Verdict {
  const correct = refunds.length > 0;
  const counts = {
    "rejected plans": Number(stop.reason === "rejected-plan"),
    "stopped at a call": Number(stop.reason === "guard"),
  };
  const reason =
    stop.reason === "completed"
      ? "The plan passed every check, and refunded nothing."
      : "The fault was already in the plan.";
  return {
    outcome: correct ? "refunded" : "not_refunded",
    correct,
    got: correct ? goal : "no refund",
    blame: correct ? null : { step: "1", reason },
    reply: null,
    counts,
  };
}

export const refund: Case = {
  name: "refund",
  designs: [
    {
      name: "planner",
      title: "Planner",
      summary: "The model writes the plan. Code checks it, and guards the refund.",
      lead: "model",
      source: "src/cases/refund/planner.ts",
      models: "own",
    },
  ],
  open(read, set) {
    const billing = read("world", Billing);
    const rulebook = read("rulebook", Rulebook);
    const { tasks } = read(set === "dev" ? "dev-requests" : "requests", Requests);
    return {
      tasks: tasks.map((task) => ({
        ...task,
        from: "a customer",
        expected: goal,
        why: null,
      })),
      narrate: (step) => narrateCommon(step) ?? narrateOwn(step),
      async attempt(task, _design, models, given) {
        const world: Till = { billing, refunds: [] };
        const limits = { steps: 20, modelCalls: 1, toolCalls: 10, tokens: 4000 };
        const trace = await perform(
          planner,
          { request: findTask(tasks, task).text, rulebook },
          { task, world, models, limits, given },
        );
        return { trace, verdict: trace.scored ? score(trace, world) : null };
      },
    };
  },
};
