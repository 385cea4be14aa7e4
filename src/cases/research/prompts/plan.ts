import * as z from "zod/mini";
import { chat, exchange } from "../../../engine/model";
import type { Prompt } from "../../../engine/run";

const id = z.string().check(z.maxLength(4));

/** One search only. Given a free choice, a small model searches five times, for words such as "root cause". */
export const LookUps = z.strictObject({
  search: z.strictObject({ id, words: z.string().check(z.maxLength(60)) }),
  follow: z.array(z.strictObject({ id, from: id })),
});

/** The checker's form, which would take twice as long to write. */
export function toPlan({ search, follow }: z.infer<typeof LookUps>): object {
  return {
    steps: [
      { id: search.id, tool: "search", args: { words: search.words } },
      ...follow.map(({ id, from }) => ({
        id,
        tool: "follow",
        args: { notes: { $ref: from } },
      })),
    ],
  };
}

const instructions = `You plan the look-ups that answer a question about a shop's notes. You will see no note until the whole plan has run.
A note on something in trouble often blames another thing, whose note may blame another. The answer is at the end of that trail, which can be five notes long.
Reply in JSON, with at most 5 steps.
"search" gets the note on the thing in trouble. Copy the "words" that name it from the question.
Each "follow" step gets the notes on every thing named in the notes "from" an earlier step.`;

const follow = [
  { id: "b", from: "a" },
  { id: "c", from: "b" },
  { id: "d", from: "c" },
  { id: "e", from: "d" },
];

const worked = [
  ["Page PAGE-30 shows the wrong price. Which ticket covers the root cause?", "PAGE-30"],
  ["The order for Ed Cole is stuck. Who is fixing the root cause?", "order for Ed Cole"],
].flatMap(([question = "", words]) =>
  exchange(question, { search: { id: "a", words }, follow }),
);

/** `objections` are the checker's, to a first plan. */
export function planPrompt(question: string, objections: readonly string[] = []): Prompt {
  const again = objections.map(
    (objection) => `\nYour last plan was rejected: ${objection}`,
  );
  return {
    messages: chat(instructions, worked, `${question}${again.join("")}`),
    maxTokens: 120,
  };
}
