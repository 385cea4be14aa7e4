import { answers, isCorrect, type ShownQuestion } from "../../src/measure/question";
import { dueAt } from "./review";
import { lastSection, savedAnswer, savedReview, wasRight } from "./saved";

/** Everything in a lesson that a reader answers. `challenges` and `guesses` hold the names of saved answers. */
export interface LessonItems {
  slug: string;
  url: string;
  title: string;
  questions: ShownQuestion[];
  challenges: string[];
  guesses: string[];
}

export interface Missed {
  lesson: LessonItems;
  question: ShownQuestion;
  due: number;
}

export interface LessonResult {
  lesson: LessonItems;
  /** Of the questions and challenges. Predictions are not marked. */
  asked: number;
  answered: number;
  right: number;
  started: boolean;
  missed: Missed[];
}

const markedIn = ({ questions }: LessonItems): ShownQuestion[] =>
  questions.filter(({ prediction }) => !prediction);

export function unread(lesson: LessonItems): LessonResult {
  const asked = markedIn(lesson).length + lesson.challenges.length;
  return { lesson, asked, answered: 0, right: 0, started: false, missed: [] };
}

/** Answers are marked against today's keys, which may have changed since they were saved. */
export function resultOf(lesson: LessonItems): LessonResult {
  const marks = [
    ...markedIn(lesson).flatMap((question) => {
      const chosen = savedAnswer(question.id);
      return chosen && answers(question, chosen) ? isCorrect(question, chosen) : [];
    }),
    ...lesson.challenges.filter(savedAnswer).map(wasRight),
  ];
  return {
    ...unread(lesson),
    answered: marks.length,
    right: marks.filter(Boolean).length,
    started: lastSection(lesson.slug) !== null || answerNames(lesson).some(savedAnswer),
    missed: markedIn(lesson).flatMap((question) => {
      const review = savedReview(question.id);
      const due = review && dueAt(review);
      return due === null ? [] : { lesson, question, due };
    }),
  };
}

function answerNames({ questions, challenges, guesses }: LessonItems): string[] {
  return [...questions.map(({ id }) => id), ...challenges, ...guesses];
}

/** What a reset removes. The reader's own drafts stay. */
export function keysOf(lesson: LessonItems): string[] {
  return [
    `section:${lesson.slug}`,
    ...answerNames(lesson).flatMap((name) => [`answer:${name}`, `review:${name}`]),
  ];
}
