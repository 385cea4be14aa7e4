import type { ToolError } from "../../engine/tool";
import { isTopic, type Path } from "./content";
import { askCustomer, handToPerson, type Proposal } from "./proposal";
import { applyPolicy, needsPayments } from "./rules";
import { itemMatched, policyApplied } from "./tags";
import { getOrder, getPayments, listOrders, type Payments, twice } from "./tools";
import { matchItem } from "./wording";
import type { HelpdeskInput, HelpdeskRun } from "./world";

/** What was understood from a ticket, by keywords or by a model. */
export interface Understood {
  path: Path;
  orderId: string | null;
  item: string | null;
}

/** Everything after the path is picked. No model takes part. */
export async function followPath(
  { path, orderId, item }: Understood,
  { ticket, policy }: HelpdeskInput,
  run: HelpdeskRun,
): Promise<Proposal> {
  if (!isTopic(path)) return handToPerson(policy.handOffs[path]);

  let order_id = orderId;
  if (order_id === null) {
    const orders = await twice(() => run.call("list the orders", listOrders, {}));
    if (!orders.ok) return giveUp(orders.error, run);
    const matched = matchItem(`${item ?? ""} ${ticket}`, orders.value);
    order_id = run.decide("match the item", matched, orders.value, itemMatched);
    if (order_id === null) return askCustomer("We need to know which order this is about.");
  }

  const order = await twice(() => run.call("look up the order", getOrder, { order_id }));
  if (!order.ok) return giveUp(order.error, run);

  let payments: Payments = [];
  if (needsPayments(path, order.value, policy.limits)) {
    const read = await twice(() =>
      run.call("look up the payments", getPayments, { order_id }),
    );
    if (!read.ok) return giveUp(read.error, run);
    payments = read.value;
  }

  const facts = { path, order: order.value, payments };
  const proposal = applyPolicy(path, order.value, payments, policy.limits);
  return run.decide("apply the policy", proposal, facts, policyApplied);
}

function giveUp(error: ToolError, run: HelpdeskRun): Proposal {
  const proposal =
    error.kind === "not-found"
      ? askCustomer(`${error.message} We need the right order number.`)
      : handToPerson(error.message);
  return run.decide("handle the failed read", proposal, error);
}
