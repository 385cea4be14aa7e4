import type { Trace } from "../../engine/trace";
import { count, list } from "../../engine/words";
import type { Score } from "../../measure/case-definition";
import type { Page, Review, Task } from "./content";
import { mentions } from "./words";

export const faults = ["missed", "badly edited", "wrongly changed"] as const;
export type Mark = "updated" | "left alone" | (typeof faults)[number];

export function isFault(mark: Mark): boolean {
  return mark !== "updated" && mark !== "left alone";
}

export function markPage(task: Task, { id, text }: Page, review: Review | null): Mark {
  const needed = task.needed.find(({ page }) => page === id);
  const after = review?.diffs.find(({ page }) => page === id)?.after;
  if (!needed) return after === undefined ? "left alone" : "wrongly changed";
  if (after === undefined) return "missed";
  const right = task.accepts.some((now) => after === text.split(needed.was).join(now));
  return right ? "updated" : "badly edited";
}

/** A change is right only if every page is. */
export function score(task: Task, { proposal }: Trace<Review>): Score {
  const marks = task.pages.map((page) => markPage(task, page, proposal));
  const marked = (mark: Mark): number => marks.filter((each) => each === mark).length;
  const wrong = faults.filter(marked).map((fault) => `${marked(fault)} ${fault}`);
  const among = (mark: Mark, test: (page: Page) => boolean): number =>
    task.pages.filter((page, index) => marks[index] === mark && test(page)).length;
  const { unchanged = [], unfinished = [] } = proposal ?? {};
  const picked = [...unchanged, ...unfinished];
  return {
    outcome: proposal ? "diffs" : "no_diffs",
    correct: wrong.length === 0,
    got: list([`${count(marked("updated"), "page")} updated`, ...wrong]),
    counts: {
      ...Object.fromEntries(
        (["updated", ...faults] as const).map((mark) => [`pages ${mark}`, marked(mark)]),
      ),
      "faulty pages": marks.filter(isFault).length,
      "missed and never picked": among("missed", ({ id }) => !picked.includes(id)),
      "missed and left unfinished": among("missed", ({ id }) => unfinished.includes(id)),
      "updated in other words": among("updated", ({ text }) => !mentions(text, task.from)),
    },
  };
}
