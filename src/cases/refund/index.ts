import { simulatedApprover } from "../../engine/approval";
import { listed, sideBySide, t } from "../../engine/language/messages";
import { retell } from "../../engine/language/retell";
import { readPlan } from "../../engine/plans/plan";
import { Rulebook } from "../../engine/plans/rulebook";
import type { Step, Trace } from "../../engine/trace";
import { modelWritten } from "../../measure/case";
import type { Score } from "../../measure/case-definition";
import { defineCase } from "../../measure/define-case";
import { Billing, Request } from "./content";
import { describeBilling, longestRequest } from "./own-request";
import { limits, planner } from "./planner";
import { mendedRefundPrompt } from "./prompt";
import { type Till, toolInfo } from "./tools";

const goal = "refund the duplicate charge";

function narrate(step: Step): string {
  if (step.actor === "model") {
    const tools = listed(readPlan(step.output).steps.map(({ tool }) => tool));
    return tools ? t("Plans {tools}.", { tools }) : t("Plans nothing.");
  }
  if (step.actor === "tool")
    return t("{tool} returns {json}.", {
      tool: step.tool,
      json: JSON.stringify(step.output?.ok && step.output.value),
    });
  return sideBySide(t("Stops the call."), retell(String(step.output)));
}

/** The guard lets only the duplicate through, so any refund is the right one. */
function score({ stop }: Trace, { refunds }: Till): Score {
  const correct = refunds.length > 0;
  const reason =
    stop.reason === "completed"
      ? "The plan passed every check, and refunded nothing."
      : "The fault was already in the plan.";
  return {
    outcome: correct ? "refunded" : "not_refunded",
    correct,
    got: correct ? goal : "no refund",
    blame: correct ? null : { step: "1", reason },
    counts: {
      "rejected plans": Number(stop.reason === "rejected-plan"),
      "stopped at a call": Number(stop.reason === "guard"),
    },
  };
}

export default defineCase({
  origin: modelWritten,
  tasks: Request,
  taskFile: "requests",
  content: { world: Billing, rulebook: Rulebook },
  describe: () => ({ from: "a customer", expected: goal }),
  input: ({ text }, { rulebook }) => ({ request: text, rulebook }),
  world: (_task, { world }): Till => ({ billing: world, refunds: [] }),
  designs: [
    {
      name: "planner",
      title: "Planner",
      summary: "The model writes the plan. Code checks it, and guards the refund.",
      design: planner,
    },
    {
      name: "planner-mended",
      title: "Planner, mended",
      summary: "As Planner, with a prompt that spells out each reference.",
      design: (input, run) => planner(input, run, mendedRefundPrompt),
      source: "planner.ts",
    },
  ],
  tools: toolInfo,
  approver: simulatedApprover,
  limits,
  score: (_task, trace, till) => score(trace, till),
  narrate,
  own: ({ world: billing, rulebook }) => ({
    noun: "request",
    longest: longestRequest,
    hint: describeBilling(billing),
    start: ({ text }) => ({
      input: { request: text, rulebook },
      world: { billing, refunds: [] },
    }),
    ending: (trace, till) => ({ got: score(trace, till).got, reply: null }),
  }),
});
