import type { Run } from "../../engine/run";
import { type ChangeInput, pageCalled, type Review } from "./content";
import { quotes, singlePrompt } from "./prompts";
import { submit } from "./submit";
import { figuresIn, mentions, swap } from "./words";

export async function single(change: ChangeInput, run: Run<null, Review>): Promise<void> {
  const { pages, to } = change;
  const { found } = await run.ask("read every page", singlePrompt(change), quotes(pages));
  const texts = new Map<string, string>();
  for (const { page, answer } of found) {
    const { text } = pageCalled(page, pages);
    const old = figuresIn(text).find((figure) => mentions(answer, figure));
    if (old && !texts.has(page)) texts.set(page, swap(text, old, to));
  }
  const undone = found.map(({ page }) => page).filter((page) => !texts.has(page));
  await submit(run, pages, texts, [...new Set(undone)]);
}
