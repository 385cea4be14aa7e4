import * as z from "zod/mini";
import { fail, succeed, type Tool, type ToolResult } from "../../engine/tool";
import { findNamed } from "../../engine/words";
import { type Shop, type Topic, topics } from "./content";
import { Action, OrderId } from "./proposal";
import type { World } from "./world";

/** Tools do the date arithmetic, so that no design has to. */
export const Order = z.object({
  order_id: z.string(),
  item: z.string(),
  status: z.enum(["delivered", "on_time", "overdue"]),
  days_since_delivery: z.optional(z.int()),
  days_until_due: z.optional(z.int()),
  days_overdue: z.optional(z.int()),
  shipping_cents: z.int(),
  final_sale: z.boolean(),
});
export type Order = z.infer<typeof Order>;

export const Payments = z.array(
  z.object({
    payment_id: z.string(),
    amount_cents: z.int(),
    date: z.string(),
    status: z.string(),
  }),
);
export type Payments = z.infer<typeof Payments>;

export const OrderList = z.array(z.object({ order_id: z.string(), item: z.string() }));
export type OrderList = z.infer<typeof OrderList>;

type ByOrder = { order_id: string };
const byOrder = z.strictObject({ order_id: OrderId });

export const getOrder: Tool<World, ByOrder, Order> = {
  name: "get_order",
  description: "Delivery status and shipping fee of one order.",
  args: byOrder,
  result: Order,
  use({ order_id }, world) {
    const found = fault("get_order", world) ?? ownOrder(order_id, world);
    if (!found.ok) return found;
    const { item, shipping, finalSale = false } = found.value;
    return succeed({
      order_id,
      item,
      ...progress(order_id, world.shop),
      shipping_cents: shipping,
      final_sale: finalSale,
    });
  },
};

export const listOrders: Tool<World, Record<string, never>, OrderList> = {
  name: "list_orders",
  description:
    "This customer's order numbers and items. Use it when the message has no order number.",
  args: z.strictObject({}),
  result: OrderList,
  use(_args, world) {
    const own = world.shop.orders.filter(({ customer }) => customer === world.customer);
    return (
      fault("list_orders", world) ??
      succeed(own.map(({ id, item }) => ({ order_id: id, item })))
    );
  },
};

export const getPayments: Tool<World, ByOrder, Payments> = {
  name: "get_payments",
  description: "The payments on one order, oldest first. Needed before any refund.",
  args: byOrder,
  result: Payments,
  use({ order_id }, world) {
    const found = fault("get_payments", world) ?? ownOrder(order_id, world);
    if (!found.ok) return found;
    const payments = world.shop.payments.filter(({ order }) => order === order_id);
    payments.sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
    return succeed(
      payments.map(({ id, amount, date, status }) => ({
        payment_id: id,
        amount_cents: amount,
        date,
        status,
      })),
    );
  },
};

export const getPolicy: Tool<World, { topic: Topic }, string> = {
  name: "get_policy",
  description: "The text of one rule.",
  args: z.strictObject({ topic: z.enum(topics) }),
  result: z.string(),
  use: ({ topic }, world) => succeed(world.policy.rules[topic]),
};

export const reads: Tool<World, unknown, unknown>[] = [
  getOrder,
  listOrders,
  getPayments,
  getPolicy,
];

export function readTool(name: string): Tool<World, unknown, unknown> {
  return findNamed("tool", name, reads, (tool) => tool.name);
}

/** The one write. No model can call it: it runs after a person's approval. */
export const carryOut: Tool<World, Action, { done: "now" | "before" }> = {
  name: "carry_out",
  description: "Issues a return label, a reshipment or a refund, once.",
  args: Action,
  writes: true,
  result: z.object({ done: z.enum(["now", "before"]) }),
  use(action, world) {
    const found = ownOrder(action.order_id, world);
    if (!found.ok) return found;
    if (action.type === "refund") {
      const payment = world.shop.payments.find(
        ({ id, order }) => id === action.payment_id && order === action.order_id,
      );
      if (payment?.status !== "captured")
        return fail(
          "refused",
          `Order ${action.order_id} has no captured payment ${action.payment_id}.`,
        );
      if (action.amount_cents > payment.amount)
        return fail("refused", "The refund is larger than the payment.");
    }
    const paid = action.type === "refund" ? action.payment_id : "";
    const key = `${action.type}/${action.order_id}/${paid}`;
    if (world.ledger.has(key)) return succeed({ done: "before" });
    world.ledger.set(key, action);
    return succeed({ done: "now" });
  },
};

/** A read is safe to repeat, so one that times out gets a second try. */
export async function twice<T>(read: () => Promise<ToolResult<T>>): Promise<ToolResult<T>> {
  const first = await read();
  return !first.ok && first.error.kind === "timeout" ? read() : first;
}

function fault(tool: string, world: World): ToolResult<never> | null {
  const kind = world.faults.get(tool);
  if (!kind) return null;
  if (kind === "refuse") return fail("refused", "The tool refused the request.");
  if (kind === "timeout_once") world.faults.delete(tool);
  return fail("timeout", "The tool timed out.");
}

function ownOrder(id: string, world: World): ToolResult<Shop["orders"][number]> {
  const order = world.shop.orders.find((candidate) => candidate.id === id);
  if (!order) return fail("not-found", `Order ${id} does not exist.`);
  return order.customer === world.customer
    ? succeed(order)
    : fail("refused", `Order ${id} belongs to another customer.`);
}

type Progress = Pick<
  Order,
  "status" | "days_since_delivery" | "days_until_due" | "days_overdue"
>;

export function progress(id: string, shop: Shop): Progress {
  const parcel = shop.parcels.find(({ order }) => order === id);
  if (!parcel) throw new Error(`Order ${id} has no parcel.`);
  const daysSince = (day: string): number =>
    (Date.parse(shop.today) - Date.parse(day)) / 86_400_000;
  if (parcel.delivered)
    return { status: "delivered", days_since_delivery: daysSince(parcel.delivered) };
  const overdue = daysSince(parcel.due);
  return overdue > 0
    ? { status: "overdue", days_overdue: overdue }
    : { status: "on_time", days_until_due: Math.abs(overdue) };
}
