import * as z from "zod/mini";
import type { Books, Invoice, Order } from "./content";
import { money } from "./money";
import { numberKey, orderKey, supplierKey } from "./names";

export const gateNames = ["lines", "order", "total"] as const;
export type GateName = (typeof gateNames)[number];

export const Check = z.strictObject({
  gate: z.enum(gateNames),
  passed: z.boolean(),
  message: z.string(),
});
export type Check = z.infer<typeof Check>;

export function findOrder(orders: readonly Order[], id: string | null): Order | null {
  if (id === null) return null;
  return orders.find((order) => orderKey(order.id) === orderKey(id)) ?? null;
}

// #region gates
export function linesAddUp({ lines, total }: Pick<Invoice, "lines" | "total">): Check {
  const sum = lines.reduce((all, line) => all + line, 0);
  const passed = sum === total;
  const rest = passed ? "" : `, not ${money(total)}`;
  return { gate: "lines", passed, message: `The lines come to ${money(sum)}${rest}.` };
}

export function orderIsTheirs(supplier: string, order: Order | null): Check {
  if (!order) return { gate: "order", passed: false, message: "There is no such order." };
  const passed = supplierKey(order.supplier) === supplierKey(supplier);
  return { gate: "order", passed, message: `${order.id} is with ${order.supplier}.` };
}

export function totalsAgree(total: number, order: Order, percent: number): Check {
  const passed = Math.abs(total - order.total) * 100 <= order.total * percent;
  return { gate: "total", passed, message: `${order.id} is for ${money(order.total)}.` };
}
// #endregion

/** The ledger's own gate. Without a number, one invoice cannot be told from the next. */
export function whyUnnumbered({ number }: Pick<Invoice, "number">): string | null {
  return numberKey(number) === "" ? "The invoice has no number." : null;
}

/** The gates in the chain's order, up to and including the first that fails. */
export function passGates(
  invoice: Invoice,
  books: Pick<Books, "orders" | "tolerancePercent">,
): Omit<Check, "gate">[] {
  const order = findOrder(books.orders, invoice.order);
  const checks: Omit<Check, "gate">[] = [
    linesAddUp(invoice),
    orderIsTheirs(invoice.supplier, order),
  ];
  if (order) checks.push(totalsAgree(invoice.total, order, books.tolerancePercent));
  const unnumbered = whyUnnumbered(invoice);
  if (unnumbered) checks.push({ passed: false, message: unnumbered });
  const failed = checks.findIndex(({ passed }) => !passed);
  return failed < 0 ? checks : checks.slice(0, failed + 1);
}
