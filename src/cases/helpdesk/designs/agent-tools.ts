import type { ChosenTool } from "../../../engine/reply";
import type { HelpdeskRun, Job } from "../desk";
import { Harness } from "../harness";
import { endings, Move, reads } from "../moves";
import { agentToolsPrompt } from "../prompts/agent-tools";
import { submit } from "../submit";

// #region design
export async function agentTools(job: Job, run: HelpdeskRun): Promise<void> {
  const harness = new Harness(run);
  while (true) {
    const prompt = agentToolsPrompt(job, harness.turns);
    const said = await run.tryAskForTool("pick the next step", prompt, [
      ...reads,
      ...endings,
    ]);
    const move = said.ok ? { ...said, value: toMove(said.value) } : said;
    const proposal = await harness.take(move, said.reply);
    if (proposal) return submit(proposal, job, run);
  }
}
// #endregion

function toMove({ name, args }: ChosenTool): Move {
  return Move.parse(Object.assign({ tool: name }, args));
}
