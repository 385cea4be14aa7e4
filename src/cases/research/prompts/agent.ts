import * as z from "zod/mini";
import { answered, type ChatTurn, chat } from "../../../engine/model";
import type { Prompt } from "../../../engine/run";
import type { Schema } from "../../../engine/schema";
import { examples } from "./examples";
import { Asked, job } from "./job";

export interface NextStep {
  unrelated: string;
  fixer: string;
  leads_to: string;
  step: { find: string } | { asked: string; answer: string };
}

const short = z.string().check(z.maxLength(30));
const answer = z.strictObject({ asked: Asked, answer: short });

/** The model may ask only for these ids, so it can neither invent one nor go round in a circle. */
export function nextStep(ids: readonly string[]): Schema<NextStep> {
  return z.strictObject({
    unrelated: short,
    fixer: short,
    leads_to: short,
    step:
      ids.length > 0 ? z.union([z.strictObject({ find: z.enum(ids) }), answer]) : answer,
  });
}

/** A step that the model took, and what it was told back. */
export interface Turn {
  said: NextStep;
  observation: string;
}

const instructions = `${job}
You get one note at a time. Reply in JSON. First sum up the last note: the "unrelated" id, its "fixer", and the memo or cause that it "leads_to". If it leads to an id, "find" that. If not, "answer".`;

function conversation(question: string, first: string, turns: readonly Turn[]): ChatTurn[] {
  const note = (text: string): string => `Note: ${text}\n${question.split(". ").at(-1)}`;
  return [
    `New case: ${question.split(". ")[0]}.\n${note(first)}`,
    ...turns.flatMap(({ said, observation }) => [answered(said), note(observation)]),
  ];
}

/** Examples as chat turns are safe here: neither their ids nor their answers can get past the guards. */
const worked = examples.flatMap(({ question, trail, asked, answer }): ChatTurn[] => {
  const steps = trail.map(
    ({ unrelated = "none", fixer = "none", next }): NextStep => ({
      unrelated,
      fixer,
      leads_to: next ?? "none",
      step: next ? { find: next } : { asked, answer },
    }),
  );
  const turns = steps.map((said, at) => ({ said, observation: trail[at + 1]?.note ?? "" }));
  return conversation(question, trail[0]?.note ?? "", turns).slice(0, -1);
});

export function agentPrompt(
  question: string,
  first: string,
  turns: readonly Turn[],
): Prompt {
  const messages = chat(instructions, worked, conversation(question, first, turns));
  return { messages, maxTokens: 100 };
}
