import { fail, type ToolResult } from "../../engine/tool";
import type { HelpdeskRun } from "./desk";
import type { Proposal } from "./proposal";
import { getOrder, getPayments, getPolicy, listOrders } from "./tools";

/** Makes the reads that a model asks for, and remembers which orders and payments they returned. */
export class Evidence {
  private readonly orders = new Set<string>();
  private readonly payments = new Set<string>();

  constructor(private readonly run: HelpdeskRun) {}

  async read(tool: string, args: Record<string, unknown>): Promise<ToolResult<unknown>> {
    switch (tool) {
      case "get_order": {
        const order = await this.run.call("look up the order", getOrder, args);
        if (order.ok) this.orders.add(order.value.order_id);
        return order;
      }
      case "list_orders": {
        const orders = await this.run.call("list the orders", listOrders, args);
        for (const { order_id } of orders.ok ? orders.value : []) this.orders.add(order_id);
        return orders;
      }
      case "get_payments": {
        const payments = await this.run.call("look up the payments", getPayments, args);
        if (payments.ok) this.orders.add(String(args.order_id));
        for (const { payment_id } of payments.ok ? payments.value : [])
          this.payments.add(payment_id);
        return payments;
      }
      case "get_policy":
        return this.run.call("read the policy", getPolicy, args);
      default:
        return fail("refused", `There is no tool called "${tool}".`);
    }
  }

  // #region guard
  /** Why the proposal may not go ahead, or null if it may. */
  objection({ outcome, actions }: Proposal): string | null {
    if (outcome === "reply_only" && this.orders.size === 0) {
      return "No tool has returned an order. Look it up first.";
    }
    for (const action of actions) {
      if (!this.orders.has(action.order_id)) {
        return `No tool has returned order ${action.order_id}. Look it up first.`;
      }
      if (action.type === "refund" && !this.payments.has(action.payment_id)) {
        return `No tool has returned payment ${action.payment_id}. Call get_payments first.`;
      }
    }
    return null;
  }
  // #endregion
}
