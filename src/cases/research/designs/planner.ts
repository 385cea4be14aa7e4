import { checkPlan } from "../../../engine/plans/check";
import { executePlan } from "../../../engine/plans/execute";
import type { Rulebook } from "../../../engine/plans/rulebook";
import { planChecked } from "../../../engine/tag";
import type { Note } from "../content";
import { answerOf, heapPrompt, trailThrough } from "../prompts/heap";
import { LookUps, planPrompt, toPlan } from "../prompts/plan";
import { notesIn, type ResearchRun, toProposal } from "../run";
import { follow, search } from "../tools";

const rulebook: Rulebook = {
  version: 1,
  maxSteps: 5,
  tools: {
    search: { args: { words: "string" } },
    follow: { args: { notes: { type: "array" } } },
  },
};

// #region design
export async function planner(question: string, run: ResearchRun): Promise<void> {
  let objections: string[] = [];
  for (let tries = 0; tries < 2; tries += 1) {
    const plan = await run.ask(
      "plan the look-ups",
      planPrompt(question, objections),
      LookUps,
    );
    const verdict = checkPlan(toPlan(plan), rulebook);
    run.decide("check the plan", { violations: verdict.violations }, plan, planChecked);
    objections = verdict.violations.map(({ message }) => message);
    if (!verdict.valid) continue;

    const notes = new Map<string, Note>();
    await executePlan(verdict.plan, {
      async use(tool, args) {
        const found = await (tool === "search"
          ? run.call("search", search, args)
          : run.call("follow every id", follow, args));
        for (const note of notesIn(found)) notes.set(note.name, note);
        return found;
      },
    });
    const heap = [...notes.values()];
    const trail = await run.ask("answer", heapPrompt(question, heap), trailThrough(heap));
    return run.propose(toProposal(answerOf(trail), heap));
  }
  run.stop("rejected-plan", "The checker rejected both plans.");
}
// #endregion
