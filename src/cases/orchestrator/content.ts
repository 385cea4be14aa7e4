import * as z from "zod/mini";
import { findNamed, unknownName } from "../../engine/words";
import { type ReadContent, TaskId, type TaskSet, taskList } from "../../measure/case";
import { fileOfSet, readForSet } from "../../measure/task-sets";

const Words = z.string().check(z.minLength(1));

const Page = z.strictObject({ id: TaskId, title: Words, text: Words });
export type Page = z.infer<typeof Page>;

/** Prompts are tuned on one site's pages, and scored on another's. */
const Site = z.strictObject({ id: TaskId, pages: taskList(Page) });
export const Pages = z.strictObject({ version: z.literal(1), sites: z.array(Site) });
type Pages = z.infer<typeof Pages>;

/** A page that states the rule. Its new text has the new value in place of `was`, and no other change. */
const Needed = z.strictObject({ page: TaskId, was: Words });
export type Needed = z.infer<typeof Needed>;

export const Change = z.strictObject({
  id: TaskId,
  site: TaskId,
  rule: Words,
  from: Words,
  to: Words,
  /** The ways of writing the new value that count. */
  accepts: z.array(Words),
  needed: z.array(Needed),
});
const Changes = z.strictObject({ version: z.literal(1), tasks: taskList(Change) });

export type Task = z.infer<typeof Change> & { pages: Page[] };
export type ChangeInput = Pick<Task, "rule" | "from" | "to" | "pages">;

const Diff = z.object({ page: z.string(), before: z.string(), after: z.string() });
export type Diff = z.infer<typeof Diff>;

/** What a person is asked to review. */
export const Review = z.object({
  diffs: z.array(Diff),
  unchanged: z.array(z.string()),
  /** Pages that were picked and not done: the worker failed, or there was none to spare. */
  unfinished: z.array(z.string()),
});
export type Review = z.infer<typeof Review>;

export function announce({ rule, from, to }: Omit<ChangeInput, "pages">): string {
  return `${rule} changes from ${from} to ${to}.`;
}

export function pageCalled(id: string, pages: readonly Page[]): Page {
  return findNamed("page", id, pages, (page) => page.id);
}

/** What is wrong with a change's label, if anything. */
export function checkChange({ needed, pages }: Task): string | undefined {
  const ids = pages.map(({ id }) => id);
  for (const { page, was } of needed) {
    if (!ids.includes(page)) return unknownName("page", page, ids);
    const times = pageCalled(page, pages).text.split(was).length - 1;
    if (times === 0) return `The page ${page} does not say "${was}".`;
    if (times > 1) return `The page ${page} says "${was}" more than once.`;
  }
  return undefined;
}

export function withPages(change: z.infer<typeof Change>, { sites }: Pages): Task {
  return { ...change, pages: findNamed("site", change.site, sites, ({ id }) => id).pages };
}

export function readTasks(read: ReadContent, set: TaskSet): Task[] {
  const pages = readForSet(read, set, "pages", Pages);
  return read(fileOfSet(set, "tasks"), Changes).tasks.map((each) => withPages(each, pages));
}
