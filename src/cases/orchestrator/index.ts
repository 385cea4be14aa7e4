import * as z from "zod/mini";
import { simulatedApprover } from "../../engine/approval";
import { listed, sideBySide, t } from "../../engine/language/messages";
import { when } from "../../engine/narrate";
import type { Step } from "../../engine/trace";
import { count } from "../../engine/words";
import { modelWritten } from "../../measure/case";
import { defineCase } from "../../measure/define-case";
import { announce, Change, checkChange, Pages, Review, withPages } from "./content";
import { replace } from "./replace";
import { score } from "./score";
import { single } from "./single";
import { mostWorkers, workers } from "./workers";

const Ids = z.array(z.string());
const Quote = z.object({ answer: z.nullable(z.string()) });
const Edits = z.object({ found: z.array(z.object({ page: z.string() })) });

function narrate({ kind, actor, output }: Step): string | undefined {
  if (actor === "person")
    return output.approved
      ? t("Reviews the diffs. No page changes before this.")
      : t("Refuses the diffs. No page changes.");
  const named = (ids: string[]): { n: number; pages: string } => ({
    n: ids.length,
    pages: listed(ids),
  });
  return (
    when(z.object({ search: Ids, pages: Ids }), output, ({ search, pages }) =>
      sideBySide(
        search.length > 0
          ? t("Asks for a search: {words}.", { words: listed(search) })
          : "",
        t("Picks {n, plural, =0 {no page} other {{pages}}}.", named(pages)),
      ),
    ) ??
    when(z.object({ pages: Ids }), output, ({ pages }) =>
      t("Finds the old words in {n, plural, =0 {no page} other {{pages}}}.", named(pages)),
    ) ??
    when(z.object({ started: Ids, overLimit: Ids }), output, ({ started, overLimit }) =>
      sideBySide(
        t("Allows {n, plural, one {# worker} other {# workers}}.", { n: started.length }),
        overLimit.length > 0 ? t("Over the limit: {pages}.", named(overLimit)) : "",
      ),
    ) ??
    when(z.object({ branches: z.number() }), output, () =>
      t("Starts the workers, a page each."),
    ) ??
    when(Quote, output, ({ answer }) =>
      answer === null
        ? t("Finds that the page does not state the rule.")
        : t("Marks the words to change: “{words}”", { words: answer }),
    ) ??
    when(Edits, output, ({ found }) =>
      t(
        "Marks words to change in {n, plural, =0 {no page} other {{pages}}}.",
        named(found.map(({ page }) => page)),
      ),
    ) ??
    when(Review, output, ({ diffs, unchanged, unfinished }) =>
      kind === "propose"
        ? t(
            "Proposes changes to {n, plural, =0 {no page} other {{pages}}}.",
            named(diffs.map(({ page }) => page)),
          )
        : t(
            "Gathers {n, plural, one {# diff} other {# diffs}}; {unchanged} unchanged, {unfinished} unfinished.",
            { n: diffs.length, unchanged: unchanged.length, unfinished: unfinished.length },
          ),
    )
  );
}

export default defineCase({
  origin: modelWritten,
  tasks: Change,
  content: { pages: Pages },
  check: (task, { pages }) => checkChange(withPages(task, pages)),
  describe: (task) => ({
    slice: "change",
    from: "Walt",
    text: announce(task),
    expected: `update the ${count(task.needed.length, "page")} with this rule, and no other`,
  }),
  input(task, content) {
    const { rule, from, to, pages } = withPages(task, content.pages);
    return { rule, from, to, pages };
  },
  world: () => null,
  designs: [
    {
      name: "workers",
      title: "Orchestrator",
      summary: "One call picks pages by title and by search. A worker reads each.",
      design: workers,
    },
    {
      name: "single",
      title: "One call",
      summary: "One call reads every page and marks every edit.",
      design: single,
    },
    {
      name: "replace",
      title: "Replace all",
      summary: "Code swaps the old words for the new, wherever they stand.",
      lead: "code",
      models: "none",
      design: replace,
    },
  ],
  tolerances: [
    { name: "workers", title: "Workers", value: mostWorkers, designs: ["workers"] },
  ],
  approver: simulatedApprover,
  narrate,
  score: (task, trace, _world, { pages }) => score(withPages(task, pages), trace),
});
