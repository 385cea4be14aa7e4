import * as z from "zod/mini";
import { sideBySide, t } from "../../engine/language/messages";
import { retell } from "../../engine/language/retell";
import { when } from "../../engine/narrate";
import type { Step } from "../../engine/trace";
import { modelWritten } from "../../measure/case";
import { defineCase } from "../../measure/define-case";
import { brief, Copy, Task } from "./content";
import { codeLoop, loop, mostRounds, single } from "./loop";
import { Reading } from "./prompts";
import { score } from "./score";

function narrate({ output }: Step): string | undefined {
  return (
    when(z.string(), output, (text) => t("Writes: “{text}”", { text })) ??
    when(z.array(z.string()), output, (critiques) =>
      critiques.length > 0
        ? sideBySide(t("Sends it back."), ...critiques.map(retell))
        : t("Finds no broken rule."),
    ) ??
    when(Reading, output, ({ mentioned }) =>
      mentioned
        ? t("Reads it, and finds the drawback stated.")
        : t("Reads it, and finds the drawback left out."),
    ) ??
    when(Copy, output, ({ to, rounds }) =>
      to === "publish"
        ? t("Proposes: publish draft {n}.", { n: rounds.length })
        : t("Proposes: ask an editor."),
    )
  );
}

const shared = { lead: "code", source: "loop.ts" } as const;
/** These make the same calls as the full loop, and stop sooner. */
const replayed = { ...shared, models: { replays: "loop", models: ["smollm3-3b"] } };

export default defineCase({
  origin: modelWritten,
  tasks: Task,
  describe: (task) => ({
    slice: "product",
    from: "Ines",
    text: brief(task),
    expected: "publish a description that keeps every brand rule",
  }),
  input: ({ id: _id, admits: _admits, ...product }) => product,
  world: () => null,
  designs: [
    {
      ...shared,
      name: "loop",
      title: "Full loop",
      summary: "Code checks each draft, then a model does. After three rounds, an editor.",
      design: loop,
    },
    {
      ...replayed,
      name: "code-loop",
      title: "Code checks only",
      summary: "The same loop, with no model as evaluator.",
      design: codeLoop,
    },
    {
      ...replayed,
      name: "single",
      title: "One call",
      summary: "The first draft is published unread.",
      design: single,
    },
  ],
  tolerances: [
    { name: "rounds", title: "Rounds", value: mostRounds, designs: ["loop", "code-loop"] },
  ],
  narrate,
  score,
});
