import { groupBy } from "../../src/engine/collections";
import { answers, isCorrect, type ShownQuestion } from "../../src/measure/question";
import type { Answer } from "../progress/transfer";
import type { Student } from "./students";

/** Something that the course marks. A challenge is answered by choosing, and an exercise by building. */
export interface Asked {
  /** The name of its saved answer. */
  name: string;
  title: string;
  kind: ShownQuestion | "challenge" | "exercise";
  /** Its id in its page. */
  anchor?: string;
}

/** A lesson, or the quiz. */
export interface Group {
  title: string;
  url: string;
  asked: Asked[];
}

interface Mark {
  missed: boolean;
  rightNow: boolean;
  /** The wrong answer, in words. Null if the file does not hold it. */
  wrong: string | null;
}

export interface Result {
  asked: Asked;
  group: Group;
  answered: number;
  missed: number;
  /** Of those who missed it. */
  mended: number;
  /** The commonest first. */
  wrong: { answer: string | null; students: number }[];
}

/** A line for each option. */
function inWords({ options, order }: ShownQuestion, chosen: readonly string[]): string {
  const ids = order ? chosen : options.map(({ id }) => id).filter((id) => chosen.includes(id));
  const bullet = (index: number): string => (order ? `${index + 1}. ` : ids.length > 1 ? "• " : "");
  return ids.map((id, index) => bullet(index) + options.find((option) => option.id === id)?.text).join("\n");
}

export function rightAnswer(question: ShownQuestion): string {
  return inWords(question, question.order ?? question.options.flatMap(({ id, right }) => (right ? id : [])));
}

/**
 * A choice goes by the first answer, since the key is shown after it. An exercise is meant to take
 * several tries, so it is missed only until it passes. Null if the options have since been reworded.
 */
function markOf({ kind }: Asked, answer: Answer): Mark | null {
  const first = answer.first ?? answer;
  if (kind === "exercise") return { missed: !answer.correct, rightNow: answer.correct, wrong: null };
  if (kind === "challenge")
    return { missed: !first.correct, rightNow: answer.correct, wrong: first.chosen.toSorted().join(" + ") };
  if (first.chosen.length === 0 || !answers(kind, first.chosen)) return null;
  const rightNow = answers(kind, answer.chosen) && isCorrect(kind, answer.chosen);
  if (!isCorrect(kind, first.chosen)) return { missed: true, rightNow, wrong: inWords(kind, first.chosen) };
  // Version 0.1 kept only the last answer, but a review shows that one before it was wrong.
  return { missed: !answer.first && answer.inReview, rightNow, wrong: null };
}

function marksOf(asked: Asked, students: readonly Student[]): (Mark | null)[] {
  return students.flatMap(({ answers }) => {
    const answer = answers.get(asked.name);
    return answer ? [markOf(asked, answer)] : [];
  });
}

/** Whatever someone answered, the most missed first. `outdated` counts the answers that cannot be marked. */
export function resultsOf(
  groups: readonly Group[],
  students: readonly Student[],
): { results: Result[]; outdated: number } {
  let outdated = 0;
  const results = groups.flatMap((group) =>
    group.asked.flatMap((asked) => {
      const all = marksOf(asked, students);
      const marks = all.filter((mark) => mark !== null);
      outdated += all.length - marks.length;
      if (marks.length === 0) return [];
      const misses = marks.filter(({ missed }) => missed);
      const wrong = [...groupBy(asked.kind === "exercise" ? [] : misses, (miss) => miss.wrong ?? "")]
        .map(([answer, { length }]) => ({ answer: answer || null, students: length }))
        .sort((a, b) => b.students - a.students);
      const mended = misses.filter(({ rightNow }) => rightNow).length;
      return { asked, group, answered: marks.length, missed: misses.length, mended, wrong };
    }),
  );
  return { results: results.sort((a, b) => b.missed - a.missed || a.answered - b.answered), outdated };
}

export function scoreOf(groups: readonly Group[], student: Student): { answered: number; missed: number } {
  const marks = groups.flatMap(({ asked }) => asked.flatMap((each) => marksOf(each, [student])));
  return {
    answered: marks.filter(Boolean).length,
    missed: marks.filter((mark) => mark?.missed).length,
  };
}

/** A row for each wrong answer, or one for something that has none. */
export function resultTable(results: readonly Result[]): Record<string, string | number | null>[] {
  return results.flatMap(({ asked, group, answered, missed, mended, wrong }) =>
    (wrong.length > 0 ? wrong : [null]).map((each) => ({
      lesson: group.title,
      id: asked.name,
      asked: asked.title,
      answered,
      missed,
      right_since: mended,
      wrong_answer: each && (each.answer ?? "(not recorded)"),
      chosen_by: each?.students ?? null,
    })),
  );
}
