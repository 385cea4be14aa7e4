import * as z from "zod/mini";
import type { Books } from "../../src/cases/invoices/content";
import { toCents } from "../../src/cases/invoices/money";
import { Printed } from "../../src/cases/invoices/printed";
import { sideBySide, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { describeProblem, parse } from "../../src/engine/schema";
import { tryJson } from "../../src/importers/try-json";

/** A reading as a person types it. */
export interface Form {
  supplier: string;
  number: string;
  order: string;
  lines: string[];
  total: string;
}

export const blankForm: Form = { supplier: "", number: "", order: "", lines: [], total: "" };

const mostLines = 8;

/** With an empty line at the end, as far as a reading has room. */
export function withSpareLine(form: Form): Form {
  return form.lines.at(-1) === "" || form.lines.length >= mostLines
    ? form
    : { ...form, lines: [...form.lines, ""] };
}

export function toForm({ supplier, number, order, lines, total }: Printed): Form {
  const amounts = { lines: lines.map((line) => line.toFixed(2)), total: total.toFixed(2) };
  return { supplier, number, order: order ?? "", ...amounts };
}

/** The readings that were stored as JSON. */
export function readingsIn(stored: string = "[]"): Printed[] {
  return z.array(Printed).safeParse(tryJson(stored)).data ?? [];
}

/** A comma may only separate thousands, so "36,50" is refused and not read as 3650. */
const amount = /^-?\$?([0-9]{1,9}|[0-9]{1,3}(,[0-9]{3}){1,2})(\.[0-9]{0,2})?$/;

const dollarsIn = (text: string): number => Number(text.replace(/[$,]/g, ""));

/** The books with an order that the reader has typed, or a sentence on what is wrong with it. */
export function withOwnOrder(
  books: Books,
  typed: { id: string; supplier: string; total: string },
): Books | string {
  const [id = "", supplier = "", total = ""] = [typed.id, typed.supplier, typed.total].map((text) =>
    text.trim(),
  );
  if (!id && !supplier && !total) return books;
  if (!id || !supplier) return t("Your order needs a supplier and a number.");
  if (!amount.test(total)) return t("Your order's total must be an amount, such as 36.50.");
  return { ...books, orders: [{ id, supplier, total: toCents(dollarsIn(total)) }, ...books.orders] };
}

/** The reading, or a sentence on what is wrong with the form. An empty line is left out. */
export function fromForm(form: Form): Printed | string {
  const [lines, total] = [form.lines.map((text) => text.trim()), form.total.trim()];
  const bad = lines.findIndex((text) => text !== "" && !amount.test(text));
  if (bad >= 0) return t("Line {n} must be an amount, such as 36.50.", { n: bad + 1 });
  if (!amount.test(total)) return t("The total must be an amount, such as 36.50.");
  const parsed = parse(Printed, {
    supplier: form.supplier,
    number: form.number,
    order: form.order.trim() || null,
    lines: lines.filter(Boolean).map(dollarsIn),
    total: dollarsIn(total),
  });
  if (parsed.ok) return parsed.value;
  const problems = parsed.problems.map((problem) => retell(describeProblem(problem)));
  return sideBySide(...problems.map((problem) => t("The {problem}.", { problem })));
}
