import { type ErrandsRun, Harness } from "./harness";
import { Step } from "./moves";
import { plainPrompt } from "./prompts";

/** The plain loop. The model sees the request and its last `kept` turns. */
export async function withoutList(
  request: string,
  run: ErrandsRun,
  kept: number,
): Promise<void> {
  const harness = new Harness(run);
  while (true) {
    const prompt = plainPrompt(request, harness.turns, kept);
    const said = await run.ask("pick the next step", prompt, Step);
    if (said.do === "finish") return;
    await harness.act(said.do);
  }
}
