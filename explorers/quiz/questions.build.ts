import * as z from "zod/mini";
import { type Question, type QuestionBank, readBank } from "../../src/course/question-file";
import { digest } from "../../src/engine/call-key";
import { InputError } from "../../src/engine/input-error";
import type { Schema } from "../../src/engine/schema";
import { unknownName } from "../../src/engine/words";
import type { ShownOption, ShownQuestion } from "../../src/measure/question";
import { currentLanguage, inEnglish, perLanguage } from "../../src/project/language";
import { atPlace } from "../ui/build/declare";
import type { Body, Kind } from "./kinds/kind.build";
import { kinds } from "./kinds/list.build";

/** The kind is read first, so that a misspelt one is told of every kind. */
const OfKnownKind: Schema = z.looseObject({ kind: z.enum(kinds.flatMap(namesOf)) });
const OfItsKind: Schema<Question> = z.union(kinds.map(({ schema }) => schema));

export const QuestionFile = z.strictObject({
  version: z.literal(1),
  questions: z.record(z.string(), z.pipe(OfKnownKind, OfItsKind)),
});

export const questionBank: () => QuestionBank = perLanguage(() => readBank(QuestionFile));

function namesOf({ schema }: Kind): string[] {
  return schema.shape.kind.options;
}

async function wordsOf(id: string): Promise<{ question: Question; body: Body }> {
  const { questions, faults } = questionBank();
  const found = questions.get(id);
  // It may stand in a file that could not be read.
  if (!found)
    throw new InputError(
      faults.length > 0 ? faults.join("\n") : unknownName("question", id, [...questions.keys()]),
    );
  const { question, place } = found;
  const kind = kinds.find((each) => namesOf(each).includes(question.kind));
  if (!kind) throw new Error(`No kind of question goes by ${question.kind}.`);
  return { question, body: await atPlace(place, () => kind.bodyOf(question)) };
}

export async function shownQuestion(id: string): Promise<ShownQuestion> {
  const { question, body } = await wordsOf(id);
  // An option is known by its English, so that an answer counts in every language.
  const english = currentLanguage() ? (await inEnglish(() => wordsOf(id))).body : body;
  const options = body.options.map((option, index) => ({
    ...option,
    id: digest((english.options[index] ?? option).text).slice(0, 8),
  }));
  const { answer, ...words } = body;
  const prediction = question.prediction ?? false;
  const shown = { ...words, id, several: answer === "pick several", prediction, options };
  return answer === "put in order"
    ? { ...shown, options: outOfOrder(options), order: options.map((each) => each.id) }
    : shown;
}

/** The same in every build, and never the right order or its reverse. */
function outOfOrder(options: readonly ShownOption[]): ShownOption[] {
  const mixed = [...options].sort((a, b) => a.id.localeCompare(b.id, "en"));
  const tells = [options, [...options].reverse()].some((order) =>
    order.every((option, index) => option === mixed[index]),
  );
  return tells ? [...mixed.slice(1), ...mixed.slice(0, 1)] : mixed;
}
