import * as z from "zod/mini";
import { pageUrl } from "../../src/course/base";
import { type LessonLink, lessons, routes } from "../../src/course/lessons";
import { parsePage, type Tag, tagsOf } from "../../src/course/mdx";
import { InputError } from "../../src/engine/input-error";
import { inProject, readText } from "../../src/project/files";
import { PlanChecker } from "../plan-checker/build";
import { PlanQuiz } from "../plan-lab/build";
import { Question } from "../quiz/build";
import { type Declaration, defineComponent, idOr } from "../ui/build/declare";
import type { LessonItems } from "./results";
import { exerciseAnswer } from "./saved";

export const Start = defineComponent({
  about: "The list of lessons, and a button that starts or continues the course.",
  props: { route: z.optional(z.array(z.int())) },
  help: {
    route: "The numbers of the lessons to offer to a reader in a hurry, in place of the course's own routes",
  },
  prepare: ({ route }) => ({ all: lessons(), routes: routes(route) }),
});

/** A page that cannot be parsed is reported where it stands. */
function tagsIn(page: string): Tag[] {
  try {
    return tagsOf(parsePage(page));
  } catch {
    return [];
  }
}

async function itemsOf({ slug, number, title }: LessonLink): Promise<LessonItems> {
  const tags = tagsIn(readText(inProject("content", `${slug}.mdx`)));
  // A faulty tag is reported where it stands, and not here.
  const skipFault = (error: unknown): never[] => {
    if (error instanceof InputError) return [];
    throw error;
  };
  const used = async <T>(name: string, { prepare }: Declaration<T>): Promise<T[]> => {
    const found = tags.flatMap((tag) => (tag.name === name && tag.props ? [tag.props] : []));
    const prepared = await Promise.all(
      found.map((props) => prepare(props).then((each) => [each], skipFault)),
    );
    return prepared.flat(1);
  };
  return {
    slug,
    url: pageUrl(`${slug}/`),
    title: `${number}. ${title}`,
    questions: (await used("Question", Question)).map(({ question }) => question),
    challenges: [
      ...(await used("PlanQuiz", PlanQuiz)).flatMap(({ challenges }) =>
        challenges.map((each) => `challenge/${each.id}`),
      ),
      ...tags.flatMap(({ name, props }) => (name === "Exercise" ? exerciseAnswer(String(props?.id)) : [])),
    ],
    guesses: (await used("PlanChecker", PlanChecker)).flatMap(({ id, plans }) =>
      plans.map(({ name }) => `${id}/${name}`),
    ),
  };
}

export const Progress = defineComponent({
  about: "What the reader has answered, what is due for review, and their export.",
  props: { id: idOr("progress") },
  width: "wide",
  prepare: async ({ id }) => ({
    id,
    lessons: await Promise.all(lessons().map(itemsOf)),
  }),
});
