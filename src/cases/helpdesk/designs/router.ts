import type { HelpdeskRun, Job } from "../desk";
import { followRoute } from "../follow-route";
import { Route, routePrompt } from "../prompts/route";
import { submit } from "../submit";

// #region design
export async function router(job: Job, run: HelpdeskRun): Promise<void> {
  const route = await run.ask("pick a path", routePrompt(job), Route);
  const proposal = await followRoute(route, job, run);
  await submit(proposal, job, run);
}
// #endregion
