import * as z from "zod/mini";
import { InputError } from "../../../src/engine/input-error";
import { sideBySide, t } from "../../../src/engine/language/messages";
import { retell } from "../../../src/engine/language/retell";
import { actorWord } from "../../ui/ActorBadge";
import { choiceOf, firstRun } from "../../ui/build/first-run";
import { defaultCase, publishedCase } from "../../ui/build/published-case";
import { bracketed } from "../../ui/punctuate";
import { type Body, common, type Kind } from "./kind.build";

const FaultyStep = z.strictObject({
  kind: z.enum(["faulty-step"]),
  ...common,
  task: z.string(),
  of: z.string(),
});
type FaultyStep = z.infer<typeof FaultyStep>;

async function bodyOf({ ask, task, of, case: caseName }: FaultyStep): Promise<Body> {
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

/** Its options are a real run's steps, and the scorer supplies the key. */
export const faultyStep: Kind<FaultyStep> = { schema: FaultyStep, bodyOf };
