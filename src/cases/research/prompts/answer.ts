import * as z from "zod/mini";
import { chat, exchange } from "../../../engine/model";
import type { Prompt } from "../../../engine/run";
import { idsIn } from "../archive";
import type { Note } from "../content";
import { examples } from "./examples";
import { Asked, job, showNotes } from "./job";

const short = z.string().check(z.maxLength(30));

export const Answer = z.strictObject({
  trail: z
    .array(z.strictObject({ note: short, fixer: short, leads_to: short }))
    .check(z.maxLength(6)),
  asked: Asked,
  answer: short,
});

const bystander =
  "Scale SCL-11 reads too heavy. Its pan is loose. Bo Nash is fixing it under ticket T-15, which will take 9 days.";

const worked = examples.flatMap(({ question, trail, asked, answer }, index) => {
  const notes = trail.flatMap(({ note }) => (note.startsWith("There is no") ? [] : note));
  if (index !== 1) notes.splice(1, 0, bystander);
  const steps = trail.map(({ note, fixer = "none", next = "none" }) => ({
    note: idsIn(note)[0],
    fixer,
    leads_to: next,
  }));
  return exchange(`${notes.join("\n")}\nQuestion: ${question}`, {
    trail: steps,
    asked,
    answer,
  });
});

const instructions = `${job}
Reply in JSON. First follow the "trail". For each note on it, give its "fixer", and the memo or cause that it "leads_to". Stop when it leads to none.`;

export function answerPrompt(question: string, notes: readonly Note[]): Prompt {
  const asked = `${showNotes(notes)}\nQuestion: ${question}`;
  return { messages: chat(instructions, worked, asked), maxTokens: 280 };
}
