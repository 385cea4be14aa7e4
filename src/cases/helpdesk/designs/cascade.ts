import { fieldProbability } from "../../../engine/reply";
import type { HelpdeskRun, Job } from "../desk";
import { followRoute } from "../follow-route";
import { Route, routePrompt } from "../prompts/route";
import { submit } from "../submit";

/** Chosen on the development set; a test repeats the choice. */
export const cascadeThreshold = 0.45;

// #region design
export async function cascade(
  job: Job,
  first: HelpdeskRun,
  threshold: number = cascadeThreshold,
): Promise<void> {
  for (const run of [first, first.withNextModel()]) {
    const said = await run.tryAsk("pick a path", routePrompt(job), Route);
    if (run === first) {
      const probability =
        (said.ok && said.reply && fieldProbability(said.reply, "path")) || 0;
      const trusted = said.ok && probability >= threshold;
      if (!run.decide("weigh the confidence", { probability, threshold, trusted }).trusted)
        continue;
    }
    if (!said.ok) return run.stop("bad-reply", said.error.message);
    return submit(await followRoute(said.value, job, run), job, run);
  }
}
// #endregion
