import { listed, t } from "../../engine/language/messages";
import { retell } from "../../engine/language/retell";
import { when, whenTagged } from "../../engine/narrate";
import { listStored, ToDoList } from "../../engine/patterns/plan-and-revise";
import { refusal } from "../../engine/tag";
import type { Step } from "../../engine/trace";
import { Proposal } from "./content";
import { callOf, Step as Move, PlanStep } from "./moves";
import { failureHandled, listRead } from "./plan-once";

function sayMove(move: Move): string {
  const { name, args } = callOf(move.do);
  if (name === "finish") return t("Says that it has finished.");
  if (name === "order") return t("Asks to order {qty} {of}.", args);
  if (name === "cancel") return t("Asks to cancel order {id}.", args);
  return t("Asks to tell {who} about {about}.", args);
}

function sayPlan({ update_plan: { add, drop } }: PlanStep): string {
  const items = add.join("; ") || t("nothing");
  return drop.length > 0
    ? t("Calls update_plan to drop {dropped} and add {items}.", {
        dropped: drop.join("; "),
        items,
      })
    : t("Calls update_plan: {items}.", { items });
}

const open = (items: ToDoList): number => items.filter(({ done }) => !done).length;

export function narrate(step: Step): string | undefined {
  if (step.actor === "tool" && step.output?.ok)
    return t("{label}: {value}", {
      label: step.tool,
      value: retell(String(step.output.value)),
    });
  return (
    whenTagged(listRead, step, ({ length: n }) =>
      t("Reads {n, plural, one {# errand} other {# errands}} from the list.", { n }),
    ) ??
    whenTagged(failureHandled, step, ({ length: n }) =>
      n > 0
        ? t("Applies a rule, which adds {n, plural, one {# errand} other {# errands}}.", {
            n,
          })
        : t("Goes on to the next errand."),
    ) ??
    whenTagged(listStored, step, (items) =>
      t("Stores the list: {n, plural, one {# item} other {# items}} to do.", {
        n: open(items),
      }),
    ) ??
    whenTagged(refusal, step, () => t("Refuses a call that was already made.")) ??
    when(Move, step.output, sayMove) ??
    when(PlanStep, step.output, sayPlan) ??
    when(ToDoList, step.output, (items) =>
      t("Ticks the list: {n, plural, one {# item} other {# items}} to do.", {
        n: open(items),
      }),
    ) ??
    when(Proposal, step.output, ({ done }) =>
      t("Reports what was done: {errands}.", {
        errands: listed(done.map(retell)) || t("nothing"),
      }),
    )
  );
}
