import { succeed, type ToolError, type ToolResult } from "../../../engine/tool";
import { list } from "../../../engine/words";
import { formatCents } from "../../../measure/format";
import { isTopic, type Topic } from "../content";
import { type Action, handToPerson, type Proposal } from "../proposal";
import { duplicateIn, whereItIs } from "../rules";
import {
  getOrder,
  getPayments,
  getPolicy,
  type Order,
  type Payments,
  twice,
} from "../tools";
import type { HelpdeskRun } from "../world";
import { askPolicy } from "./ask-policy";
import type { Ending, Read, Reading, Remedy } from "./moves";
import { reminder, withRule, withRuling } from "./turns";

const nextStep: Record<ToolError["kind"], string> = {
  "not-found": "Ask the customer for the right order number.",
  refused: "Hand the ticket to a person.",
  timeout: "It was tried twice. Hand the ticket to a person.",
  arguments: "Mend the step.",
};

/** What one run has read. It words each result for the model, in dollars, and guards the ending. */
export class CaseFile {
  private readonly orders = new Map<string, Order>();
  private readonly payments = new Map<string, Payments>();
  private open: Topic[] = [];
  private requests = 0;

  constructor(private readonly run: HelpdeskRun) {}

  /** Keeps the model's own list of requests, to remind it of those that it has not looked up. */
  expect(requests: Reading["requests"]): void {
    this.open = requests.map(({ about }) => about).filter(isTopic);
    this.requests = this.open.length;
  }

  async read({ tool, request, order_id }: Read): Promise<string> {
    const found =
      tool === "look_up"
        ? await this.recordsAndRule(request, order_id)
        : await this.ruling(request, order_id);
    if (!found.ok) return failed(found.error);
    this.open.splice(Math.max(0, this.open.indexOf(request)), 1);
    return found.value + reminder(this.open, this.requests);
  }

  async readOrder(order_id: string): Promise<ToolResult<string>> {
    const read = await twice(() =>
      this.run.call("look up the order", getOrder, { order_id }),
    );
    if (!read.ok) return read;
    this.orders.set(order_id, read.value);
    return succeed(describeOrder(read.value));
  }

  async readPayments(order_id: string): Promise<ToolResult<string>> {
    const read = await twice(() =>
      this.run.call("look up the payments", getPayments, { order_id }),
    );
    if (!read.ok) return read;
    this.payments.set(order_id, read.value);
    const each = read.value.map(
      (paid) => `${formatCents(paid.amount_cents)} ${paid.status}`,
    );
    return succeed(`Payments on ${order_id}: ${each.join(", ") || "none"}.`);
  }

  private async recordsAndRule(
    topic: Topic,
    order_id: string,
  ): Promise<ToolResult<string>> {
    let facts = await this.readOrder(order_id);
    if (facts.ok && topic === "double_charge") facts = await this.readPayments(order_id);
    if (!facts.ok) return facts;
    const rule = await this.run.call("look up the rule", getPolicy, { topic });
    return rule.ok ? succeed(withRule(facts.value, rule.value)) : rule;
  }

  private async ruling(request: Topic, order_id: string): Promise<ToolResult<string>> {
    const read = await twice(() =>
      this.run.call("ask the policy", askPolicy, { request, order_id }),
    );
    if (!read.ok) return read;
    this.orders.set(order_id, read.value.order);
    if (read.value.payments.length > 0) this.payments.set(order_id, read.value.payments);
    return succeed(describeRuling(read.value.ruling, request === "double_charge"));
  }

  /** The proposal that an ending comes to, or why it may not go ahead. */
  async settle(ending: Ending): Promise<Proposal | string> {
    if (ending.tool === "hand_to_person") return handToPerson("The model chose this.");
    if (ending.tool === "reply_only" && this.orders.size + this.payments.size === 0)
      return "You have read no order. Look it up first.";
    const actions: Action[] = [];
    for (const remedy of ending.tool === "resolve" ? ending.actions : []) {
      const action = await this.workOut(remedy);
      if (typeof action === "string") return action;
      actions.push(action);
    }
    const { tool: outcome, reply } = ending;
    return { outcome, actions, why: "The model chose this.", reply };
  }

  private async workOut({ type, order_id }: Remedy): Promise<Action | string> {
    const payments = (): Payments => this.payments.get(order_id) ?? [];
    if (type === "refund_duplicate") {
      if (!this.payments.has(order_id))
        return `You have not read the payments on ${order_id}. Look them up first.`;
      const later = duplicateIn(payments());
      if (!later)
        return `Order ${order_id} has no duplicate payment. Choose another ending.`;
      const { payment_id, amount_cents } = later;
      return { type: "refund", order_id, payment_id, amount_cents };
    }
    const order = this.orders.get(order_id);
    if (!order) return `You have not read order ${order_id}. Look it up first.`;
    if (type !== "refund_shipping") return { type, order_id };
    if (order.shipping_cents === 0)
      return `Order ${order_id} had no shipping fee. Reply only.`;
    if (!this.payments.has(order_id)) await this.readPayments(order_id);
    const paid = payments().find(({ status }) => status === "captured");
    if (!paid)
      return `No payment on ${order_id} can be refunded. Hand the ticket to a person.`;
    const amount_cents = order.shipping_cents;
    return { type: "refund", order_id, payment_id: paid.payment_id, amount_cents };
  }
}

export function failed({ kind, message }: ToolError): string {
  return `${message} ${nextStep[kind]}`;
}

function describeOrder(order: Order): string {
  const fee = order.shipping_cents === 0 ? "none" : formatCents(order.shipping_cents);
  const shipping = order.status === "overdue" ? ` Shipping fee: ${fee}.` : "";
  // Shown nothing, the model supposes a final sale.
  const normal = order.status === "delivered" ? " Normal sale." : "";
  return `${whereItIs(order)}${shipping}${order.final_sale ? " Final sale." : normal}`;
}

function describeRuling({ outcome, actions, why }: Proposal, duplicate: boolean): string {
  const refund = duplicate ? "refund_duplicate" : "refund_shipping";
  const remedies = actions.map(({ type }) => (type === "refund" ? refund : type));
  return withRuling(why, list(remedies) || outcome);
}
