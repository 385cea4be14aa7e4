import { count } from "../../engine/words";
import { formatCents } from "../../measure/format";
import type { Policy, Topic } from "./content";
import { handToPerson, type Proposal, replyOnly, resolve } from "./proposal";
import type { Order, Payments } from "./tools";

type Limits = Policy["limits"];

export function needsPayments(topic: Topic, order: Order, limits: Limits): boolean {
  if (topic === "double_charge") return true;
  return (
    topic !== "return" &&
    order.status === "overdue" &&
    (order.days_overdue ?? 0) < limits.lostAfterDays
  );
}

export function applyPolicy(
  topic: Topic,
  order: Order,
  payments: Payments,
  limits: Limits,
): Proposal {
  switch (topic) {
    case "delivery":
      return delivery(order, payments, limits);
    case "damaged_or_wrong":
      return order.status === "delivered"
        ? damagedOrWrong(order, limits)
        : delivery(order, payments, limits);
    case "return":
      return returnRequest(order, limits);
    case "double_charge":
      return doubleCharge(order, payments, limits);
  }
}

export function whereItIs({
  order_id,
  status,
  days_since_delivery = 0,
  days_until_due = 0,
  days_overdue = 0,
}: Omit<Order, "item" | "shipping_cents" | "final_sale">): string {
  if (status === "delivered")
    return `Order ${order_id} was delivered ${count(days_since_delivery, "day")} ago.`;
  if (status === "overdue")
    return `Order ${order_id} is ${count(days_overdue, "day")} overdue.`;
  return `Order ${order_id} is on its way and due ${days_until_due === 0 ? "today" : `in ${count(days_until_due, "day")}`}.`;
}

function delivery(order: Order, payments: Payments, limits: Limits): Proposal {
  const { order_id, days_overdue = 0, shipping_cents } = order;
  const state = whereItIs(order);
  if (order.status !== "overdue") return replyOnly(state);
  if (days_overdue >= limits.lostAfterDays)
    return resolve({ type: "reship", order_id }, `${state} We will send a new one.`);
  if (shipping_cents === 0) return replyOnly(`${state} It had no shipping fee to refund.`);
  const paid = payments.find(({ status }) => status === "captured");
  if (!paid) return handToPerson(`${state} It has no captured payment to refund.`);
  return resolve(
    { type: "refund", order_id, payment_id: paid.payment_id, amount_cents: shipping_cents },
    `${state} We will refund the ${formatCents(shipping_cents)} shipping fee.`,
  );
}

// #region damaged
function damagedOrWrong(order: Order, limits: Limits): Proposal {
  const { order_id, days_since_delivery = 0 } = order;
  if (days_since_delivery > limits.damageWindowDays) {
    return handToPerson(`${whereItIs(order)} That is too late to reship.`);
  }
  return resolve(
    { type: "reship", order_id },
    `We will send a replacement for order ${order_id}.`,
  );
}
// #endregion

function returnRequest(order: Order, limits: Limits): Proposal {
  const { order_id, days_since_delivery = 0 } = order;
  if (order.final_sale)
    return replyOnly(`Order ${order_id} was a final sale, so it cannot be returned.`);
  if (order.status !== "delivered")
    return replyOnly(`${whereItIs(order)} It can be returned once it arrives.`);
  if (days_since_delivery > limits.returnWindowDays) {
    return replyOnly(
      `${whereItIs(order)} Returns close after ${limits.returnWindowDays} days.`,
    );
  }
  return resolve(
    { type: "return_label", order_id },
    `We will send a return label for order ${order_id}.`,
  );
}

/** The first captured payment that repeats an earlier one's amount. */
export function duplicateIn(payments: Payments): Payments[number] | undefined {
  const captured = payments.filter(({ status }) => status === "captured");
  const amounts = captured.map(({ amount_cents }) => amount_cents);
  return captured.find(({ amount_cents }, at) => amounts.indexOf(amount_cents) < at);
}

function doubleCharge({ order_id }: Order, payments: Payments, limits: Limits): Proposal {
  const duplicate = duplicateIn(payments);
  if (!duplicate)
    return replyOnly(
      `Our records show no duplicate charge left to refund on order ${order_id}.`,
    );
  const { payment_id, amount_cents } = duplicate;
  const found = `Order ${order_id} was charged twice.`;
  if (amount_cents > limits.personAboveCents)
    return handToPerson(
      `${found} ${formatCents(amount_cents)} is too much to refund unseen.`,
    );
  return resolve(
    { type: "refund", order_id, payment_id, amount_cents },
    `${found} We will refund the extra ${formatCents(amount_cents)}.`,
  );
}
