import { join } from "node:path";
import * as z from "zod/mini";
import { lessonsOfExercises, readExercise, readShownExercise } from "../../src/course/exercises/folder";
import { readParts } from "../../src/course/exercises/parts";
import { prove } from "../../src/course/exercises/prove";
import { InputError } from "../../src/engine/input-error";
import { listed, sideBySide, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import type { Bundle } from "../../src/exercises/bundle";
import { goalWords } from "../../src/exercises/goals";
import type { TaskLine } from "../../src/exercises/graded";
import { piecesOf } from "../../src/exercises/pieces";
import { readText } from "../../src/project/files";
import { inEnglish } from "../../src/project/language";
import { defineComponent } from "../ui/build/declare";
import { publish } from "../ui/build/publish";
import { publishedCase } from "../ui/build/published-case";
import { loadTaskTranslator } from "../ui/runs/task-translations";
import { readComments, withComments } from "./comments.build";
import { beforeOf, type Guide } from "./guide";

const textOf = (path: string): string => readText(path).replaceAll("\r\n", "\n");

function sourceOf({ models, dates, origin = "" }: Bundle): string {
  const replies =
    models.length === 0
      ? t("No model takes part.")
      : t("Real replies by {model}, recorded on {date}.", {
          model: listed(models.map(({ name }) => name)),
          date: listed(dates.map(retell)),
        });
  return sideBySide(replies, retell(origin));
}

/** A case's tickets have translations. A text that the harness wrote is retold. */
async function translationsOf(
  lines: readonly TaskLine[],
  name: string | undefined,
): Promise<Guide["translations"]> {
  const published = name ? await publishedCase(name) : null;
  const translated = published && (await loadTaskTranslator(published.caseInfo));
  const tickets = new Set(published?.opened.tasks.map(({ text }) => text));
  return Object.fromEntries(
    lines.flatMap(({ task }) => {
      const translation = tickets.has(task.text) ? translated?.(task).translation : retell(task.text);
      return translation && translation !== task.text ? [[task.id, translation]] : [];
    }),
  );
}

export const Exercise = defineComponent({
  about: "An editor in which the reader writes TypeScript, and has it graded on recorded replies.",
  props: { id: z.string().check(z.regex(/^[\w-]+$/)) },
  help: { id: "The name of its folder in `content/exercises`" },
  async files(): Promise<void> {
    // `check` reports a faulty exercise, and the other pages' files must still be served.
    for (const id of lessonsOfExercises().keys())
      await Exercise.prepare({ id }).catch((error: unknown) => {
        if (!(error instanceof InputError)) throw error;
      });
  },
  prepare: async ({ id }) => {
    const proof = await inEnglish(() => prove(readExercise(id)));
    const { bundle, rivals } = proof;
    const exercise = readShownExercise(id);
    const { title, brief, goals, folder, hints, why } = exercise;
    const comments = readComments(exercise.file);
    const codeOf = (path: string): string => withComments(textOf(path), comments);
    const [starter, solution] = [codeOf(exercise.starter), codeOf(exercise.solution)];
    const guide: Guide = {
      hints,
      solution,
      why,
      parts: readParts(join(folder, "parts.d.ts")).map((part) => ({
        ...part,
        declaration: withComments(part.declaration, comments),
        about: comments.get(part.about) ?? part.about,
      })),
      pieces: piecesOf(starter, solution, exercise.wrong.map(codeOf)),
      starter: beforeOf(proof.starter),
      translations: await translationsOf(proof.starter, exercise.case),
      rivals,
      prices: bundle.prices,
    };
    return {
      id,
      title,
      brief,
      goals: goals.map(goalWords),
      starter,
      /** The address of the grader's files, which every language shares. */
      data: publish(`exercise-${id}`, [["bundle", bundle]]),
      guideUrl: `${publish(`exercise-${id}-guide`, [["guide", guide]])}guide.json`,
      source: sourceOf(bundle),
    };
  },
});
