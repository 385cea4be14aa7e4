import { isTopic } from "./content";
import type { HelpdeskRun, Job } from "./desk";
import { followPath } from "./follow-path";
import type { Route } from "./prompts/route";
import type { Proposal } from "./proposal";

/** A model can invent an order id, so code keeps only one that the ticket contains. */
export function followRoute(
  { path, order_id, item }: Route,
  job: Job,
  run: HelpdeskRun,
): Promise<Proposal> {
  let orderId: string | null = null;
  if (isTopic(path) && order_id !== null) {
    orderId = run.decide(
      "check the order id",
      job.ticket.includes(order_id) ? order_id : null,
      order_id,
    );
  }
  return followPath({ path, orderId, item }, job, run);
}
