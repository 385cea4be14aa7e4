import type { HelpdeskRun, Job } from "../desk";
import { handToPerson } from "../proposal";
import { submit } from "../submit";

// #region design
export async function alwaysEscalate(job: Job, run: HelpdeskRun): Promise<void> {
  await submit(handToPerson("Every ticket goes to a person."), job, run);
}
// #endregion
