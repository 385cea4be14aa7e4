import { orchestrate } from "../../engine/patterns/orchestrator";
import type { Run } from "../../engine/run";
import { type ChangeInput, pageCalled, type Review } from "./content";
import { pickPrompt, picks, quote, workerPrompt } from "./prompts";
import { submit } from "./submit";
import { mentions, swap } from "./words";

type PagesRun = Run<null, Review>;

export const mostWorkers = 8;

// #region design
export async function workers(change: ChangeInput, run: PagesRun): Promise<void> {
  const { pages, from, to } = change;
  const picked = await run.ask("pick the pages", pickPrompt(change), picks(pages));
  const hits = [from, ...picked.search].flatMap((words) =>
    pages.filter(({ text }) => mentions(text, words)).map(({ id }) => id),
  );

  async function work(id: string, worker: PagesRun): Promise<string | null> {
    const page = pageCalled(id, pages);
    const said = await worker.tryAsk(
      "edit one page",
      workerPrompt(change, page),
      quote(page),
    );
    if (!said.ok) return null;
    const { answer } = said.value;
    return answer === null ? page.text : swap(page.text, answer, to);
  }
  const limit = run.tolerance("workers", mostWorkers);
  const subtasks = [...hits, ...picked.pages];
  const { done, failed, overLimit } = await orchestrate(run, subtasks, limit, work);

  await submit(run, pages, done, [...failed, ...overLimit]);
}
// #endregion
