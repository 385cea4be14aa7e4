import { type Question, questionBank } from "../../src/course/question-file";
import { digest } from "../../src/engine/call-key";
import { InputError } from "../../src/engine/input-error";
import { sideBySide, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { findNamed, unknownName } from "../../src/engine/words";
import { requireClaim } from "../../src/measure/claims";
import type { ShownOption, ShownQuestion } from "../../src/measure/question";
import { currentLanguage, inEnglish } from "../../src/project/language";
import { readWrittenReplies } from "../plan-lab/written-replies.build";
import { scoredIn } from "../prose/scored.build";
import { actorWord } from "../ui/ActorBadge";
import { atPlace } from "../ui/build/declare";
import { choiceOf, firstRun } from "../ui/build/first-run";
import { defaultCase, publishedCase } from "../ui/build/published-case";
import { bracketed } from "../ui/punctuate";

async function wordsOf(id: string): Promise<{ question: Question; body: Body }> {
  const { questions, faults } = questionBank();
  const found = questions.get(id);
  // It may stand in a file that could not be read.
  if (!found)
    throw new InputError(
      faults.length > 0 ? faults.join("\n") : unknownName("question", id, [...questions.keys()]),
    );
  const { question, place } = found;
  return { question, body: await atPlace(place, () => bodyOf(question)) };
}

export async function shownQuestion(id: string): Promise<ShownQuestion> {
  const { question, body } = await wordsOf(id);
  // An option is known by its English, so that an answer counts in every language.
  const english = currentLanguage() ? (await inEnglish(() => wordsOf(id))).body : body;
  const options = body.options.map((option, index) => ({
    ...option,
    id: digest((english.options[index] ?? option).text).slice(0, 8),
  }));
  const shown = {
    ...body,
    id,
    several: question.kind === "several",
    prediction: question.prediction ?? false,
    options,
  };
  return question.kind === "order"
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

type Body = Pick<ShownQuestion, "ask" | "exhibit"> & { options: Omit<ShownOption, "id">[] };
type OfKind<Kind> = Extract<Question, { kind: Kind }>;

async function bodyOf(question: Question): Promise<Body> {
  if (question.kind === "faulty-step") return faultyStep(question);
  if (question.kind === "verdict") return verdict(question);
  for (const claim of question.claims ?? [])
    requireClaim(await scoredIn(question.case ?? defaultCase), claim);
  return {
    ask: question.ask,
    options: question.options.map((option) => ({
      text: option.text,
      why: option.why,
      right: "right" in option && option.right === true,
    })),
  };
}

async function faultyStep({ ask, task, of, case: caseName }: OfKind<"faulty-step">): Promise<Body> {
  const published = await publishedCase(caseName ?? defaultCase);
  const { steps, verdict, task: shown } = await firstRun(published, task, choiceOf(published, of));
  const { text, translation } = shown;
  const blame = verdict?.blame;
  if (!blame) throw new InputError(`${of} has no faulty step on ${task}. Choose a run that goes wrong.`);
  const faulty = steps.findIndex(({ id }) => id === blame.step);
  const otherwise = (index: number): string =>
    index < faulty
      ? t("The run could still have ended well after this step.")
      : t("This step only works with what it was handed.");
  const quoted = translation
    ? bracketed(`“${text}”`, t("Model-translated: {translation}", { translation }))
    : `“${text}”`;
  return {
    ask: sideBySide(quoted, ask),
    options: steps.map(({ id, actor, sentence }, index) => ({
      text: t("Step {id}, {actor}: {sentence}", { id, actor: actorWord(actor), sentence }),
      right: index === faulty,
      why: index === faulty ? retell(blame.reason) : otherwise(index),
    })),
  };
}

function verdict({ ask, replies, reply, why: more = "" }: OfKind<"verdict">): Body {
  const { text, faults } = findNamed("reply", reply, readWrittenReplies(replies).replies, ({ name }) => name);
  const why = sideBySide(
    sideBySide(...faults.map(retell)) || t("It breaks no rule in the rulebook."),
    more,
  ).trim();
  return {
    ask,
    exhibit: text,
    options: [
      { text: t("The checker accepts it."), right: faults.length === 0, why },
      { text: t("The checker rejects it."), right: faults.length > 0, why },
    ],
  };
}
