import { isTopic } from "./content";
import { followPath } from "./follow-path";
import type { Route } from "./prompts/route";
import type { Proposal } from "./proposal";
import { orderChecked } from "./tags";
import type { HelpdeskInput, HelpdeskRun } from "./world";

/** A model can invent an order id, so code keeps only one that the ticket contains. */
export function followRoute(
  { path, order_id, item }: Route,
  input: HelpdeskInput,
  run: HelpdeskRun,
): Promise<Proposal> {
  if (!isTopic(path) || order_id === null)
    return followPath({ path, orderId: null, item }, input, run);
  const kept = input.ticket.includes(order_id) ? order_id : null;
  const orderId = run.decide("check the order id", kept, order_id, orderChecked);
  return followPath({ path, orderId, item }, input, run);
}
