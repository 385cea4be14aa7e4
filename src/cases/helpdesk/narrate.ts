import * as z from "zod/mini";
import { narrateCommon, when } from "../../engine/narrate";
import type { CodeStep, ModelStep, Step, ToolStep } from "../../engine/trace";
import { count, list } from "../../engine/words";
import { formatCents } from "../../measure/format";
import { Path } from "./content";
import { isEnding, Move, toProposal } from "./moves";
import { Route } from "./prompts/route";
import { Action, describeAction, describeResult, Proposal } from "./proposal";
import { whereItIs } from "./rules";
import { Order, OrderList, Payments } from "./tools";

export function narrate(step: Step): string {
  const common = narrateCommon(step);
  if (common) return common;
  switch (step.actor) {
    case "code":
      return narrateCode(step) ?? step.label;
    case "model":
      return narrateModel(step) ?? step.label;
    case "tool":
      return narrateTool(step) ?? step.label;
    case "person": {
      const approver = when(
        z.object({ approver: z.string() }),
        step.input,
        (input) => input.approver,
      );
      return `A simulated ${approver} ${step.output.approved ? "approves" : "refuses"}.`;
    }
  }
}

const Match = z.object({ path: Path, keyword: z.nullable(z.string()) });
const Confidence = z.object({ probability: z.number(), trusted: z.boolean() });

function narrateCode({ label, input, output }: CodeStep): string | undefined {
  switch (label) {
    case "match keywords":
      return when(Match, output, ({ path, keyword }) =>
        keyword
          ? `Finds “${keyword}”, so takes the ${path} path.`
          : `Finds no keyword, so falls back to the ${path} path.`,
      );
    case "find the order id":
      return output ? `Finds order number ${output}.` : "Finds no order number.";
    case "check the order id":
      return output
        ? `Confirms that ${output} is in the ticket.`
        : `Drops order ${input}, which is not in the ticket.`;
    case "match the item":
      return output ? `Settles on order ${output}.` : "Cannot tell which order is meant.";
    case "weigh the confidence":
      return when(
        Confidence,
        output,
        ({ probability, trusted }) =>
          `The path's probability is ${probability.toFixed(3)}, so ${trusted ? "keeps it" : "asks the larger model"}.`,
      );
    case "refuse the step":
      return `Refuses the step: “${output}”`;
    case "propose":
      return when(
        Proposal,
        output,
        ({ outcome, actions }) => `Proposes: ${describeResult(outcome, actions)}.`,
      );
    default:
      return when(
        Proposal,
        output,
        ({ why }) =>
          `${label === "apply the policy" ? "Applies the policy" : "Cannot go on"}. ${why}`,
      );
  }
}

function narrateMove(move: Move): string {
  if (!isEnding(move))
    return `Asks for ${move.tool}(${Object.values(move).slice(1).join(", ")}).`;
  const { outcome, actions } = toProposal(move);
  return `Decides to ${describeResult(outcome, actions)}.`;
}

const Planned = z.object({ steps: z.array(z.object({ tool: z.string() })) });
const NativeCall = z.object({ name: z.string(), args: z.record(z.string(), z.unknown()) });

function narrateModel({ kind, output }: ModelStep): string | undefined {
  if (kind === "write") return "Words the reply to the customer.";
  return (
    when(Route, output, ({ path }) => `Picks the ${path} path.`) ??
    when(z.object({ step: Move }), output, ({ step }) => narrateMove(step)) ??
    when(
      Planned,
      output,
      ({ steps }) => `Plans ${list(steps.map(({ tool }) => tool)) || "no reads"}.`,
    ) ??
    when(
      NativeCall,
      output,
      ({ name, args }) => when(Move, { tool: name, ...args }, narrateMove) ?? name,
    )
  );
}

function narrateTool({ tool, input, output }: ToolStep): string | undefined {
  if (!output?.ok) return undefined;
  switch (tool) {
    case "get_order":
      return when(Order, output.value, whereItIs);
    case "list_orders":
      return when(
        OrderList,
        output.value,
        (orders) =>
          `The customer ordered: ${list(orders.map(({ order_id, item }) => `${item} (${order_id})`))}.`,
      );
    case "get_payments":
      return when(
        Payments,
        output.value,
        (all) =>
          `${count(all.length, "payment")}: ${list(all.map(({ amount_cents, status }) => `${formatCents(amount_cents)} ${status}`))}.`,
      );
    case "carry_out":
      return when(Action, input, (action) => `Done: ${describeAction(action)}.`);
    default:
      return `The rule reads: “${output.value}”`;
  }
}
