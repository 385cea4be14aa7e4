import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { findNamed } from "../../engine/words";
import { Goal } from "../../exercises/goals";
import { inProject, namesIn, readText, readYamlFile } from "../../project/files";
import { readTranslated } from "../../project/translations";
import { lessonFiles, lessonNumbers } from "../lessons";

const Words = z.string().check(z.minLength(1));
const Entry = z.string().check(z.regex(/^[^/]+\/.+$/));

const ExerciseFile = z.strictObject({
  version: z.literal(1),
  title: Words,
  /** Backticks mark code here, and in `hints` and `why`. */
  brief: Words,
  /** Whose content and recordings it uses: `helpdesk`, or `refund/fresh` for a further set. */
  case: z.optional(Words),
  /** The recordings that answer its prompts, as `DESIGN/MODEL`. */
  replays: z._default(z.array(Entry), []),
  /** The course's designs to show beside the reader's. */
  chart: z._default(z.array(Words), []),
  hideEvery: z._default(z.int().check(z.minimum(2)), 4),
  goals: z.array(Goal).check(z.minLength(1)),
  hints: z.array(Words).check(z.minLength(1)),
  /** Shown with the solution. */
  why: Words,
});

export interface ExerciseFolder extends z.infer<typeof ExerciseFile> {
  id: string;
  folder: string;
  /** Paths. */
  file: string;
  starter: string;
  solution: string;
  wrong: string[];
}

export const exerciseFile = (id: string): string => inProject("content", "exercises", id, "exercise.yaml");

export function exerciseIds(): string[] {
  return namesIn(inProject("content", "exercises")).filter((id) => existsSync(exerciseFile(id)));
}

export function readExercise(id: string): ExerciseFolder {
  const file = exerciseFile(findNamed("exercise", id, exerciseIds(), String));
  const folder = join(file, "..");
  return {
    ...readYamlFile(file, ExerciseFile),
    id,
    folder,
    file,
    starter: join(folder, "starter.ts"),
    solution: join(folder, "solution.ts"),
    wrong: namesIn(join(folder, "wrong")).flatMap((name) =>
      name.endsWith(".ts") ? join(folder, "wrong", name) : [],
    ),
  };
}

/** With its words in the page's language. Grading takes the English. */
export function readShownExercise(id: string): ExerciseFolder {
  return { ...readExercise(id), ...readTranslated(exerciseFile(id), ExerciseFile) };
}

/** The name of the lesson that shows each exercise, in the order of the course. */
export function lessonsOfExercises(): Map<string, string> {
  const numbers = lessonNumbers();
  const numberOf = (name: string): number => numbers.get(`lessons/${name}`) ?? Number.MAX_SAFE_INTEGER;
  const names = lessonFiles().map((file) => file.slice(0, -".mdx".length));
  return new Map(
    names
      .sort((a, b) => numberOf(a) - numberOf(b))
      .flatMap((name) =>
        [
          ...readText(inProject("content", "lessons", `${name}.mdx`)).matchAll(
            /<Exercise\s+id=["']([^"']+)/g,
          ),
        ].map(([, id = ""]): [string, string] => [id, name]),
      ),
  );
}
