import { readdirSync } from "node:fs";
import { InputError } from "../engine/input-error";
import type { Schema } from "../engine/schema";
import { placesIn } from "../importers/yaml";
import { inProject, readText, shown } from "../project/files";
import { readTranslated } from "../project/translations";
import { lessonNumbers } from "./lessons";
import { type Numbers, plainText } from "./references";

/** As much of a question as is read here. Each kind, in `explorers/quiz/kinds`, adds fields of its own. */
export interface Question {
  kind: string;
  ask: string;
  prediction?: boolean;
  why?: string;
  options?: { text: string; why: string; right?: boolean }[];
}

export interface QuestionBank {
  questions: Map<string, { question: Question; file: string; place: string }>;
  /** Unreadable files and repeated ids. Each names its place. */
  faults: string[];
}

export function questionFiles(): string[] {
  const names = readdirSync(inProject("content", "questions")).filter((name) => /\.ya?ml$/.test(name));
  return names.sort().map((name) => inProject("content", "questions", name));
}

/** An option's own text is left alone, since saved answers know it by its words. */
function numberLessons(question: Question, numbers: Numbers): void {
  question.ask = plainText(question.ask, numbers);
  for (const each of question.options ?? [question]) if (each.why) each.why = plainText(each.why, numbers);
}

export function readBank(schema: Schema<{ questions: Record<string, Question> }>): QuestionBank {
  const { questions, faults }: QuestionBank = { questions: new Map(), faults: [] };
  const numbers = lessonNumbers();
  for (const path of questionFiles()) {
    const file = shown(path);
    try {
      const text = readText(path);
      const own = readTranslated(path, schema).questions;
      const placeOf = placesIn(text, file);
      for (const [id, question] of Object.entries(own)) {
        numberLessons(question, numbers);
        const place = placeOf("questions", id);
        const earlier = questions.get(id);
        if (earlier)
          faults.push(`${place} The id "${id}" is also used at ${earlier.place}. Give one of them another.`);
        else questions.set(id, { question, file, place });
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error.message);
    }
  }
  return { questions, faults };
}
