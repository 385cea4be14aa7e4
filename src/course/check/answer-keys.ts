import { questionBank, shownQuestion } from "../../../explorers/quiz/questions.build";
import type { ShownOption } from "../../measure/question";
import { type Problem, placeOf, problemsIn, problemsOf } from "./problem";

type Options = Pick<ShownOption, "text" | "right">[];

const byLength = (options: Options): Options => [...options].sort((a, b) => a.text.length - b.text.length);
const guesses: [string, (options: Options) => Options[number] | undefined][] = [
  ["first", (options) => options[0]],
  ["second", (options) => options[1]],
  ["last", (options) => options.at(-1)],
  ["shortest", (options) => byLength(options)[0]],
  ["longest", (options) => byLength(options).at(-1)],
];

/** With fewer questions than this, a run of one position can be chance. */
const fewestToJudge = 6;

/** Each way of guessing that gets over half of these single-choice questions right, or all of a few. */
export function giveaways(questions: readonly Options[]): string[] {
  return guesses.flatMap(([name, guess]) => {
    const hits = questions.filter((options) => guess(options)?.right).length;
    const tells =
      questions.length >= 20
        ? hits > questions.length / 2
        : hits >= fewestToJudge && hits > 0.8 * questions.length;
    return tells
      ? `The ${name} option is right in ${hits} of ${questions.length} single-choice questions. Reorder or reword some, so that guessing does not pay.`
      : [];
  });
}

/** Every question is checked, whether or not a page shows it. Guessing is judged in each file, and over them all. */
export async function checkQuestions(): Promise<Problem[]> {
  const { questions, faults } = questionBank();
  const folder = placeOf("content/questions");
  const problems = faults.flatMap((fault) => problemsIn(fault, folder));
  const singles = new Map<string, Options[]>([[folder.file, []]]);
  for (const [id, { question, file }] of questions) {
    problems.push(...(await problemsOf(placeOf(file), () => shownQuestion(id))));
    if (question.kind !== "single") continue;
    const options = (question.options ?? []).map(({ text, right = false }) => ({ text, right }));
    for (const scope of [file, folder.file]) singles.set(scope, [...(singles.get(scope) ?? []), options]);
  }
  return [
    ...problems,
    ...[...singles].flatMap(([file, own]) =>
      giveaways(own).map((message) => ({ ...placeOf(file), message })),
    ),
  ];
}
