import { sideBySide, t } from "../../engine/language/messages";
import { retell } from "../../engine/language/retell";
import { when } from "../../engine/narrate";
import type { Step } from "../../engine/trace";
import { Extracted, Order, Posting, Proposal } from "./content";
import { money, toCents } from "./money";
import { Printed } from "./printed";
import { Move } from "./prompts";
import { checkIn, describe } from "./score";

const dollars = (amount: number): string => money(toCents(amount));

function narrateMove(move: Move): string {
  switch (move.tool) {
    case "check_lines":
      return t("Asks whether {lines} makes {total}.", {
        lines: move.lines.map(dollars).join(" + ") || t("nothing"),
        total: dollars(move.total),
      });
    case "check_order":
      return move.order === null
        ? t("Asks whether an order with no number is with {supplier}.", move)
        : t("Asks whether {order} is with {supplier}.", move);
    case "check_total": {
      const { order } = move;
      const total = dollars(move.total);
      return order === null
        ? t("Asks whether {total} agrees with no order.", { total })
        : t("Asks whether {total} agrees with {order}.", { total, order });
    }
    case "post":
      return t("Chooses to post {number} for {total}.", {
        ...move,
        total: dollars(move.total),
      });
    case "hold":
      return t("Chooses to hold it: “{why}”", move);
  }
}

function narratePrinted({ lines, total, ...printed }: Printed): string {
  const read = { ...printed, n: lines.length, total: dollars(total) };
  return printed.order === null
    ? t(
        "Reads {number} from {supplier}, for no order: {n, plural, one {# line} other {# lines}}, total {total}.",
        read,
      )
    : t(
        "Reads {number} from {supplier}, for {order}: {n, plural, one {# line} other {# lines}}, total {total}.",
        read,
      );
}

function narratePdf({ pages, scanned }: Extracted): string {
  if (pages === 0) return t("Takes the text as it was typed.");
  return scanned > 0
    ? t(
        "Finds no text on {n, plural, one {# page} other {# pages}} of the PDF, and runs text recognition.",
        { n: scanned },
      )
    : t("Takes the text from {n, plural, one {# page} other {# pages}} of the PDF.", {
        n: pages,
      });
}

export function narrate(step: Step): string | undefined {
  const check = checkIn(step);
  if (check)
    return sideBySide(check.passed ? t("Passes.") : t("Fails."), retell(check.message));
  if (step.actor === "tool") {
    const value = step.output?.ok && step.output.value;
    return (
      when(Order, value, (order) =>
        t("{id}: {supplier}, {total}.", { ...order, total: money(order.total) }),
      ) ??
      when(Posting, value, ({ outcome, entry }) =>
        outcome === "posted"
          ? t("The ledger gains {number}.", entry)
          : t("The ledger already has {number}, and stays as it is.", entry),
      ) ??
      t("Finds no such order.")
    );
  }
  return (
    when(Extracted, step.output, narratePdf) ??
    when(Printed, step.output, narratePrinted) ??
    when(Move, step.output, narrateMove) ??
    when(Proposal, step.output, (end) =>
      t("Ends: {result}.", { result: retell(describe(end)) }),
    )
  );
}
