import type { HelpdeskRun, Job } from "../desk";
import { followPath } from "../follow-path";
import { submit } from "../submit";
import { findOrderId, matchKeywords } from "../wording";

/** As `fixed`, but wording that no list knows goes to a person. */
// #region design
export async function fixedSafe(job: Job, run: HelpdeskRun): Promise<void> {
  const match = matchKeywords(job.ticket, job.keywords, "other_request");
  const { path } = run.decide("match keywords", match, job.ticket);
  const orderId = run.decide("find the order id", findOrderId(job.ticket), job.ticket);
  const proposal = await followPath({ path, orderId, item: null }, job, run);
  await submit(proposal, job, run);
}
// #endregion
