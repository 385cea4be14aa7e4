import { InputError } from "../engine/input-error";
import { t } from "../engine/language/messages";
import { findNamed } from "../engine/words";
import { inProject, namesIn, readText, shown } from "../project/files";
import { currentLanguage } from "../project/language";
import { translationPath } from "../project/translations";
import { type FrontMatter, readFrontMatter } from "./front-matter";
import { type Outline, readOutline } from "./outline";
import { translationState } from "./pages";
import { type Numbers, plainText } from "./references";

export interface Position {
  number: number;
  part: string;
}

export interface LessonLink extends Position {
  /** `lessons/NAME` */
  slug: string;
  title: string;
  description: string;
  minutes: number;
}

export function lessonFiles(): string[] {
  return namesIn(inProject("content", "lessons")).filter((file) => file.endsWith(".mdx"));
}

/** By slug. One that cannot be read is left out, so that `check` can report it with everything else. */
function frontMatters(): Map<string, FrontMatter> {
  const found = new Map<string, FrontMatter>();
  const language = currentLanguage();
  for (const file of lessonFiles()) {
    const english = inProject("content", "lessons", file);
    const isTranslated =
      language && translationState({ path: english, isLesson: true }, language) === "current";
    const path = isTranslated ? translationPath(english, language) : english;
    try {
      found.set(
        `lessons/${file.slice(0, -".mdx".length)}`,
        readFrontMatter(readText(path), shown(path), true),
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return found;
}

/** Listed lessons are counted from 1. An unlisted one keeps its own number, and the count steps over that. */
function positionsOf(
  parts: Outline["parts"],
  pages: ReadonlyMap<string, FrontMatter>,
): Map<string, Position> {
  const listed = new Map(
    parts.flatMap(({ title, lessons }) => lessons.map((name) => [`lessons/${name}`, title])),
  );
  const positions = new Map<string, Position>();
  for (const [slug, { lesson }] of pages)
    if (lesson?.number && !listed.has(slug))
      positions.set(slug, { number: lesson.number, part: lesson.part ?? t("Lessons") });
  const taken = new Set([...positions.values()].map(({ number }) => number));
  let number = 0;
  for (const [slug, part] of listed) {
    do number += 1;
    while (taken.has(number));
    positions.set(slug, { number, part });
  }
  return positions;
}

export function lessonPositions(): Map<string, Position> {
  return positionsOf(readOutline().parts, frontMatters());
}

export function lessonNumbers(positions: ReadonlyMap<string, Position> = lessonPositions()): Numbers {
  return new Map([...positions].map(([slug, { number }]) => [slug, number]));
}

/** In the order of the course. */
export function lessons(): LessonLink[] {
  const pages = frontMatters();
  const positions = positionsOf(readOutline().parts, pages);
  const numbers = lessonNumbers(positions);
  const found = [...pages].flatMap(([slug, { title, description = "", lesson }]) => {
    const position = positions.get(slug);
    if (!position || !lesson) return [];
    return {
      slug,
      title,
      description: plainText(description, numbers),
      minutes: lesson.minutes,
      ...position,
    };
  });
  return found.sort((a, b) => a.number - b.number);
}

/** The outline's short routes, or else one through the lessons that have these numbers. */
export function routes(numbers?: readonly number[]): { title: string; lessons: LessonLink[] }[] {
  const all = lessons();
  const withNumber = (number: number): LessonLink =>
    findNamed("lesson", String(number), all, (each) => String(each.number));
  if (numbers)
    return numbers.length > 0 ? [{ title: t("The short route"), lessons: numbers.map(withNumber) }] : [];
  return readOutline().routes.map(({ title, lessons: names }) => ({
    title,
    lessons: names.flatMap((name) => all.filter(({ slug }) => slug === `lessons/${name}`)),
  }));
}

const minutesOf = (route: readonly LessonLink[]): number =>
  route.reduce((sum, { minutes }) => sum + minutes, 0);

/** As `timeOf`, but past two hours to the nearest one. */
export function roughTimeOf(route: readonly LessonLink[]): string {
  return minutesOf(route) > 120
    ? t("about {n} hours", { n: Math.round(minutesOf(route) / 60) })
    : timeOf(route);
}

/** The lessons' times, summed: "45 minutes", "1 hour 45 minutes". */
export function timeOf(route: readonly LessonLink[]): string {
  const total = minutesOf(route);
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  if (hours === 0) return t("{n, plural, one {# minute} other {# minutes}}", { n: minutes });
  return t(
    "{hours, plural, one {# hour} other {# hours}}{minutes, plural, =0 {} one { # minute} other { # minutes}}",
    { hours, minutes },
  );
}
