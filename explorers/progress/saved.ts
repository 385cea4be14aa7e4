import { read, readText, write } from "../ui/state/storage";
import { afterAnswer, type Review } from "./review";

function fieldOf(key: string, field: string): unknown {
  const saved = read(key);
  return typeof saved === "object" && saved !== null ? Reflect.get(saved, field) : undefined;
}

/** The ids of the options that the reader chose, or null. */
export function savedAnswer(question: string): string[] | null {
  const chosen = fieldOf(`answer:${question}`, "chosen");
  return Array.isArray(chosen) && chosen.length > 0 && chosen.every((id) => typeof id === "string")
    ? chosen
    : null;
}

export function wasRight(question: string): boolean {
  return fieldOf(`answer:${question}`, "correct") === true;
}

/** The first answer stays beside the last, for a teacher. */
export function saveAnswer(question: string, answer: { chosen: string[]; correct: boolean } | null): boolean {
  const key = `answer:${question}`;
  const sound = savedAnswer(question) && reviewIn(key, 0) && typeof fieldOf(key, "correct") === "boolean";
  const first = sound ? (fieldOf(key, "first") ?? read(key)) : undefined;
  return write(key, answer && { ...answer, at: new Date().toISOString(), first });
}

function reviewIn(key: string, streak: unknown): Review | null {
  const at = fieldOf(key, "at");
  const dated = typeof at === "string" && !Number.isNaN(Date.parse(at));
  return dated && typeof streak === "number" && Number.isInteger(streak) && streak >= 0
    ? { streak, at }
    : null;
}

/** A wrong answer that was saved with no review stands for a first one. */
export function savedReview(question: string): Review | null {
  const [review, answer] = [`review:${question}`, `answer:${question}`];
  return reviewIn(review, fieldOf(review, "streak")) ?? (wasRight(question) ? null : reviewIn(answer, 0));
}

/** Saves the answer, and when to ask again. */
export function saveAttempt(question: string, answer: { chosen: string[]; correct: boolean }): boolean {
  const review = afterAnswer(savedReview(question), answer.correct, new Date().toISOString());
  return write(`review:${question}`, review) && saveAnswer(question, answer);
}

export const exerciseAnswer = (id: string): string => `exercise/${id}`;

export function passedExercise(id: string): boolean {
  return wasRight(exerciseAnswer(id));
}

/** A pass stands, whatever the reader tries next. */
export function saveExercise(id: string, passed: boolean): void {
  if (!passedExercise(id))
    saveAnswer(exerciseAnswer(id), { chosen: [passed ? "passed" : "tried"], correct: passed });
}

export function lastLesson(): string | null {
  return readText("lesson");
}

export function lastSection(slug: string): string | null {
  return readText(`section:${slug}`);
}

export function saveLastSection(slug: string, heading: string | null): void {
  write(`section:${slug}`, heading);
}

export function saveLastLesson(slug: string): void {
  write("lesson", slug);
}

export function savedDraft(name: string): string | null {
  return readText(`draft:${name}`);
}

export function saveDraft(name: string, draft: string): boolean {
  return write(`draft:${name}`, draft);
}
