import * as z from "zod/mini";
import { listed, sideBySide, t } from "../../engine/language/messages";
import { retell } from "../../engine/language/retell";
import { when, whenTagged } from "../../engine/narrate";
import type { CodeStep, ModelStep, Step, ToolStep } from "../../engine/trace";
import { formatCents } from "../../measure/format";
import { narrateCornerMove, narrateRuling } from "./corners/narrate";
import { isEnding, Move, toProposal } from "./moves";
import { Route } from "./prompts/route";
import { Action, describeAction, describeResult, Proposal } from "./proposal";
import { whereItIs } from "./rules";
import * as tags from "./tags";
import { carryOut, Order, OrderList, Payments } from "./tools";

export function narrate(step: Step): string | undefined {
  switch (step.actor) {
    case "code":
      return narrateCode(step);
    case "model":
      return narrateModel(step);
    case "tool":
      return narrateTool(step);
    case "person":
      return when(z.object({ approver: z.string() }), step.input, ({ approver }) =>
        step.output.approved
          ? t("A simulated {approver} approves.", { approver: retell(approver) })
          : t("A simulated {approver} refuses.", { approver: retell(approver) }),
      );
  }
}

function narrateCode(step: CodeStep): string | undefined {
  return (
    whenTagged(tags.keywordMatch, step, ({ path, keyword }) =>
      keyword
        ? t("Finds “{keyword}”, so takes the {path} path.", { keyword, path })
        : t("Finds no keyword, so falls back to the {path} path.", { path }),
    ) ??
    whenTagged(tags.orderFound, step, (id) =>
      id ? t("Finds order number {id}.", { id }) : t("Finds no order number."),
    ) ??
    whenTagged(tags.orderChecked, step, (id) =>
      id
        ? t("Confirms that {id} is in the ticket.", { id })
        : t("Drops order {id}, which is not in the ticket.", { id: String(step.input) }),
    ) ??
    whenTagged(tags.itemMatched, step, (id) =>
      id ? t("Settles on order {id}.", { id }) : t("Cannot tell which order is meant."),
    ) ??
    whenTagged(tags.confidence, step, ({ probability, trusted }) => {
      const p = probability.toFixed(3);
      return trusted
        ? t("The path's probability is {p}, so keeps it.", { p })
        : t("The path's probability is {p}, so asks the larger model.", { p });
    }) ??
    whenTagged(tags.policyApplied, step, ({ why }) =>
      sideBySide(t("Applies the policy."), retell(why)),
    ) ??
    when(Proposal, step.output, ({ outcome, actions, why }) =>
      step.kind === "propose"
        ? t("Proposes: {result}.", { result: retell(describeResult(outcome, actions)) })
        : sideBySide(t("Cannot go on."), retell(why)),
    )
  );
}

function narrateMove(move: Move): string {
  if (!isEnding(move))
    return t("Asks for {tools}.", {
      tools: `${move.tool}(${Object.values(move).slice(1).join(", ")})`,
    });
  const { outcome, actions } = toProposal(move);
  return t("Decides to {result}.", { result: retell(describeResult(outcome, actions)) });
}

const Planned = z.object({ steps: z.array(z.object({ tool: z.string() })) });
const NativeCall = z.object({ name: z.string(), args: z.record(z.string(), z.unknown()) });

function narrateModel({ kind, output }: ModelStep): string | undefined {
  if (kind === "write") return t("Words the reply to the customer.");
  return (
    when(Route, output, ({ path }) => t("Picks the {path} path.", { path })) ??
    when(z.object({ step: Move }), output, ({ step }) => narrateMove(step)) ??
    narrateCornerMove(output) ??
    when(Planned, output, ({ steps }) =>
      steps.length > 0
        ? t("Plans {tools}.", { tools: listed(steps.map(({ tool }) => tool)) })
        : t("Plans no reads."),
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
      return when(Order, output.value, (order) => retell(whereItIs(order)));
    case "list_orders":
      return when(OrderList, output.value, (orders) =>
        t("The customer ordered: {items}.", {
          items: listed(orders.map(({ order_id, item }) => `${item} (${order_id})`)),
        }),
      );
    case "get_payments":
      return when(Payments, output.value, (all) => {
        const each = all.map(
          ({ amount_cents, status }) => `${formatCents(amount_cents)} ${retell(status)}`,
        );
        const values = { n: all.length, payments: listed(each) };
        return t("{n, plural, one {# payment} other {# payments}}: {payments}.", values);
      });
    case "carry_out": {
      const before = carryOut.result.safeParse(output.value).data?.done === "before";
      return when(Action, input, (done) => {
        const action = retell(describeAction(done));
        return before
          ? t("Already done, so not done twice: {action}.", { action })
          : t("Done: {action}.", { action });
      });
    }
    case "ask_policy":
      return narrateRuling(output.value);
    case "get_policy":
      return t("The rule reads: “{rule}”", { rule: retell(String(output.value)) });
    default:
      return undefined;
  }
}
