import type { HelpdeskRun, Job } from "../desk";
import { Harness } from "../harness";
import { agentPrompt, NextStep } from "../prompts/agent";
import { submit } from "../submit";

// #region design
export async function agent(job: Job, run: HelpdeskRun): Promise<void> {
  const harness = new Harness(run);
  while (true) {
    const prompt = agentPrompt(job, harness.turns);
    const said = await run.tryAsk("pick the next step", prompt, NextStep);
    const move = said.ok ? { ...said, value: said.value.step } : said;
    const proposal = await harness.take(move, said.reply);
    if (proposal) return submit(proposal, job, run);
  }
}
// #endregion
