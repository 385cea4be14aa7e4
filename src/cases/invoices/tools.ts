import * as z from "zod/mini";
import type { Run } from "../../engine/run";
import { fail, succeed, type Tool } from "../../engine/tool";
import {
  type Books,
  type Entry,
  type Extracted,
  Order,
  Posting,
  type Proposal,
  type Task,
} from "./content";
import {
  Check,
  findOrder,
  linesAddUp,
  orderIsTheirs,
  totalsAgree,
  whyUnnumbered,
} from "./gates";
import { openLedger, post } from "./ledger";
import { toCents } from "./money";
import { Printed } from "./printed";

/** The world of one run, or of several if they are to share a ledger. */
export interface Accounts extends Pick<Books, "orders" | "tolerancePercent"> {
  ledger: Map<string, Entry>;
}

export function openAccounts({ orders, tolerancePercent, ledger }: Books): Accounts {
  return { orders, tolerancePercent, ledger: openLedger(ledger) };
}

export interface InvoiceInput {
  readPdf(): Extracted | Promise<Extracted>;
  tolerancePercent: number;
}

/** An invoice whose text is at hand: read from its PDF earlier, or typed. */
export function alreadyRead(
  { text, pdf }: Pick<Task, "text" | "pdf">,
  { tolerancePercent }: Pick<Books, "tolerancePercent">,
): InvoiceInput & { text: string } {
  return {
    text,
    readPdf: () => ({ text, pages: 0, scanned: 0, ...pdf }),
    tolerancePercent,
  };
}

export type InvoiceRun = Run<Accounts, Proposal>;

/** Keeps the shape of a tool's arguments in its type, so the agent's moves can be built from it. */
function tool<Args extends z.ZodMiniObject, Result>(
  definition: Tool<Accounts, z.infer<Args>, Result> & { args: Args },
): typeof definition {
  return definition;
}

export const getOrder = tool({
  name: "get_order",
  description: "A purchase order, or null.",
  args: z.strictObject({ id: Printed.shape.order }),
  result: z.nullable(Order),
  use: ({ id }, { orders }) => succeed(findOrder(orders, id)),
});

export const postInvoice = tool({
  name: "post",
  description: "Enters it in the ledger, to be paid.",
  args: z.omit(Printed, { lines: true }),
  result: Posting,
  writes: true,
  use(entry, { ledger }) {
    const why = whyUnnumbered(entry);
    if (why) return fail("refused", why);
    return succeed(post(ledger, { ...entry, total: toCents(entry.total) }));
  },
});

// The chain's gates, offered to the agent as tools.

export const checkLines = tool({
  name: "check_lines",
  description: "Do the lines add up to the total?",
  args: z.pick(Printed, { lines: true, total: true }),
  result: Check,
  use: ({ lines, total }) =>
    succeed(linesAddUp({ lines: lines.map(toCents), total: toCents(total) })),
});

export const checkOrder = tool({
  name: "check_order",
  description: "Does the order exist, and is it this supplier's?",
  args: z.pick(Printed, { supplier: true, order: true }),
  result: Check,
  use: ({ supplier, order }, { orders }) =>
    succeed(orderIsTheirs(supplier, findOrder(orders, order))),
});

export const checkTotal = tool({
  name: "check_total",
  description: "Does the total agree with the order's?",
  args: z.pick(Printed, { order: true, total: true }),
  result: Check,
  use({ order: id, total }, { orders, tolerancePercent }) {
    const order = findOrder(orders, id);
    return succeed<Check>(
      order
        ? totalsAgree(toCents(total), order, tolerancePercent)
        : { gate: "total", passed: false, message: "There is no such order." },
    );
  },
});

export const tools = [getOrder, checkLines, checkOrder, checkTotal, postInvoice];
