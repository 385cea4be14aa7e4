import { answerOf, heapPrompt, trailThrough } from "../prompts/heap";
import { notesIn, type ResearchRun, toProposal } from "../run";
import { follow, search } from "../tools";

const depth = 4;

// #region design
export async function expand(question: string, run: ResearchRun): Promise<void> {
  const notes = notesIn(await run.call("search", search, { words: question }));
  let newest = [...notes];
  for (let round = 0; round < depth && newest.length > 0; round += 1) {
    const named = notesIn(await run.call("follow every id", follow, { notes: newest }));
    newest = named.filter(({ name }) => !notes.some((known) => known.name === name));
    notes.push(...newest);
  }
  const trail = await run.ask("answer", heapPrompt(question, notes), trailThrough(notes));
  run.propose(toProposal(answerOf(trail), notes));
}
// #endregion
