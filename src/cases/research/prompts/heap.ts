import * as z from "zod/mini";
import { chat, exchange } from "../../../engine/model";
import type { Prompt } from "../../../engine/run";
import type { Schema } from "../../../engine/schema";
import { idsIn, unreadIds } from "../archive";
import type { Note } from "../content";
import { examples, fork } from "./examples";
import { Asked, job } from "./job";

/** Each note holds the next, and the last holds the answer. Given a list, the model read on past the end. */
export type Trail = { leads_to: Trail } | { answer: string };

export const Trail: Schema<Trail> = z.union([
  z.object({ leads_to: z.lazy(() => Trail) }),
  z.object({ answer: z.string() }),
]);

export function answerOf(trail: Trail): string {
  return "answer" in trail ? trail.answer : answerOf(trail.leads_to);
}

const short = z.string().check(z.maxLength(30));
const Person = z.string().check(z.regex(/^[A-Z][a-z]+ [A-Z][a-z]+$/));
const End = z.strictObject({ note: z.literal("none"), asked: Asked, answer: short });

/** Without its id in front, the model copies a neighbouring note, or one of the same kind. */
const line = ({ name, text }: Note): string => `${name}: ${text}`;
const noNote = (name: string): string => line({ name, text: "No note." });

/** Code knows where the trail starts, as it does for the agent. The model must find the rest. */
export function trailThrough(notes: readonly Note[]): Schema<Trail> {
  // The copy puts a note right before the choice that it settles, as the agent has it.
  const copyOf = (some: readonly Note[]): Schema<string> =>
    z
      .string()
      .check(z.regex(RegExp(`^(${some.map(({ name }) => name).join("|")}): [^"]+$`)));
  const summary = (
    note: Schema<string>,
    fixer: Schema<string>,
    next: Schema<Trail>[],
  ): Schema<Trail> =>
    z.strictObject({ note, unrelated: short, fixer, leads_to: z.union(next) });

  const memos = notes.filter(({ name }) => name.startsWith("MEMO-"));
  const memo = memos.length > 0 ? [summary(copyOf(memos), short, [End])] : [];
  const missing = unreadIds(notes, []).map((id) =>
    z.strictObject({ note: z.literal(noNote(id)), answer: z.literal("unknown") }),
  );
  // Once the model has named a fixer, only a memo can take it further.
  const reading = (note: Schema<string>, room: number): Schema<Trail>[] => [
    summary(note, Person, [End, ...memo]),
    summary(note, z.literal("none"), [
      End,
      ...missing,
      ...(room > 0 ? reading(copyOf(notes), room - 1) : []),
    ]),
  ];
  return notes[0] ? z.union(reading(z.literal(line(notes[0])), 5)) : End;
}

/** An id that has no note gets a line too, or the model makes a note up. */
function showHeap(question: string, notes: readonly Note[]): string {
  const missing = unreadIds(notes, []).map(noNote);
  return [...notes.map(line), ...missing, `Question: ${question}`].join("\n");
}

const worked = [fork, ...examples].flatMap(({ question, trail, asked, answer }) => {
  const named = (text: string): Note => ({ name: idsIn(text)[0] ?? "", text });
  const isMissing = (text: string): boolean => text.startsWith("There is no");
  const from = (at: number): object => {
    const reading = trail[at];
    if (!reading) return { note: "none", asked, answer };
    const { note, unrelated = "none", fixer = "none" } = reading;
    return isMissing(note)
      ? { note: noNote(named(note).name), answer }
      : { note: line(named(note)), unrelated, fixer, leads_to: from(at + 1) };
  };
  const texts = trail.flatMap(({ note, beside = [] }) =>
    isMissing(note) ? [] : [note, ...beside],
  );
  return exchange(showHeap(question, texts.map(named)), from(0));
});

const instructions = `${job}
Reply in JSON. Copy the first "note". Give its "unrelated" id, its "fixer", and the memo or cause that it "leads_to". Do the same for that note. When a note leads to none, "answer" from that last note.`;

/** For designs that fetch many notes, and read none until the end. */
export function heapPrompt(question: string, notes: readonly Note[]): Prompt {
  return {
    messages: chat(instructions, worked, showHeap(question, notes)),
    maxTokens: 520,
  };
}
