import { count } from "../../engine/words";
import type { Policy, Shop, Task } from "./content";
import { type Action, describeResult, type Outcome } from "./proposal";

type Need = NonNullable<Task["needs"]>[number];
type Ruling = Action | Exclude<Outcome, "resolve">;

/**
 * Works each label out again from the world, the policy and the task's `needs`. It shares no code
 * with the designs' rules, so that one mistake cannot sit in both the answer and the key.
 */
export function labelProblems(
  tasks: readonly Task[],
  shop: Shop,
  policy: Policy,
): string[] {
  const problems: string[] = [];
  for (const task of tasks) {
    if (!shop.customers.some(({ id }) => id === task.customer))
      problems.push(`${task.id}: there is no customer "${task.customer}".`);
    if (!task.handOff && !task.needs?.length)
      problems.push(`${task.id}: it needs a handOff or at least one entry in needs.`);
    const labelled = phrase(task.expected.outcome, task.expected.actions ?? []);
    const derived = derive(task, shop, policy);
    if (labelled !== derived)
      problems.push(
        `${task.id}: it is labelled "${labelled}", and the policy gives "${derived}".`,
      );
  }
  const handOffs = tasks.filter(
    ({ expected }) => expected.outcome === "hand_to_person",
  ).length;
  if (handOffs * 3 > tasks.length)
    problems.push(
      `${count(handOffs, "hand-off")} in ${tasks.length} tasks is over a third, which rewards giving up.`,
    );
  return problems;
}

function phrase(outcome: Outcome, actions: readonly Action[]): string {
  const sorted = [...actions].sort((a, b) =>
    `${a.order_id}${a.type}` < `${b.order_id}${b.type}` ? -1 : 1,
  );
  return describeResult(outcome, sorted);
}

function derive(task: Task, shop: Shop, policy: Policy): string {
  const broken = Object.values(task.faults ?? {}).some((fault) => fault !== "timeout_once");
  if (task.handOff || broken) return phrase("hand_to_person", []);
  const rulings = (task.needs ?? []).map((need) =>
    rule(need, task.customer, shop, policy.limits),
  );
  const halt = (["hand_to_person", "ask_customer"] as const).find((outcome) =>
    rulings.includes(outcome),
  );
  const actions = rulings.filter((ruling) => typeof ruling !== "string");
  return phrase(halt ?? (actions.length > 0 ? "resolve" : "reply_only"), actions);
}

function rule(need: Need, customer: string, shop: Shop, limits: Policy["limits"]): Ruling {
  const order = shop.orders.find(({ id }) => id === need.order);
  const parcel = shop.parcels.find((each) => each.order === need.order);
  if (!order || !parcel) return "ask_customer";
  if (order.customer !== customer) return "hand_to_person";
  const order_id = order.id;
  const days =
    (Date.parse(shop.today) - Date.parse(parcel.delivered ?? parcel.due)) / 86_400_000;
  const paid = shop.payments
    .filter((each) => each.order === order_id && each.status === "captured")
    .sort((a, b) => Date.parse(a.date) - Date.parse(b.date));

  if (need.topic === "double_charge") {
    const later = paid.find(
      (each) => paid.find(({ amount }) => amount === each.amount) !== each,
    );
    if (!later) return "reply_only";
    return later.amount > limits.personAboveCents
      ? "hand_to_person"
      : { type: "refund", order_id, payment_id: later.id, amount_cents: later.amount };
  }
  if (need.topic === "return") {
    return parcel.delivered && !order.finalSale && days <= limits.returnWindowDays
      ? { type: "return_label", order_id }
      : "reply_only";
  }
  if (parcel.delivered) {
    if (need.topic === "delivery") return "reply_only";
    return days <= limits.damageWindowDays
      ? { type: "reship", order_id }
      : "hand_to_person";
  }
  if (days >= limits.lostAfterDays) return { type: "reship", order_id };
  if (days < 1 || order.shipping === 0) return "reply_only";
  return paid[0]
    ? { type: "refund", order_id, payment_id: paid[0].id, amount_cents: order.shipping }
    : "hand_to_person";
}
