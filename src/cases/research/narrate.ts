import * as z from "zod/mini";
import { listed, t } from "../../engine/language/messages";
import { retell } from "../../engine/language/retell";
import { when } from "../../engine/narrate";
import type { Step } from "../../engine/trace";
import { describeAnswer } from "./answers";
import { nextStep } from "./prompts/agent";
import { answerOf, Trail } from "./prompts/heap";
import { LookUps } from "./prompts/plan";
import { Proposal } from "./run";
import { Found } from "./tools";

export function narrate(step: Step): string | undefined {
  const { output } = step;
  if (step.actor === "tool")
    return when(Found, step.output?.ok && step.output.value, (notes) =>
      notes.length === 1
        ? t("Finds: “{text}”", { text: notes[0]?.text })
        : t("Finds {n, plural, =0 {nothing} other {{notes}}}.", {
            n: notes.length,
            notes: listed(notes.map(({ name }) => name)),
          }),
    );
  if (step.actor === "model")
    return (
      when(z.object({ step: z.object({ find: z.string() }) }), output, ({ step }) =>
        t("Asks for {note}.", { note: step.find }),
      ) ??
      when(nextStep([]), output, ({ step }) =>
        t("Answers “{answer}”.", { answer: String(Object.values(step).at(-1)) }),
      ) ??
      when(Trail, output, (trail) =>
        t("Answers “{answer}”.", { answer: answerOf(trail) }),
      ) ??
      when(LookUps, output, ({ follow }) =>
        t("Plans {n, plural, one {# look-up} other {# look-ups}}.", {
          n: follow.length + 1,
        }),
      )
    );
  return (
    when(Proposal, output, ({ answer }) =>
      t("Proposes: {result}.", { result: retell(describeAnswer(answer)) }),
    ) ??
    when(z.boolean(), output, (kept) =>
      kept ? t("Keeps that answer.") : t("Has no answer, so calls in the agent."),
    )
  );
}
