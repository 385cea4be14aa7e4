import * as z from "zod/mini";
import { t } from "../../engine/language/messages";
import { retell } from "../../engine/language/retell";
import { when } from "../../engine/narrate";
import type { Step, Trace } from "../../engine/trace";
import { list } from "../../engine/words";
import { modelWritten } from "../../measure/case";
import type { Score } from "../../measure/case-definition";
import { defineCase } from "../../measure/define-case";
import { Decision, type Rule, rules, Task } from "./content";
import { Answers } from "./prompts";
import { single } from "./single";
import { split } from "./split";

function describe(failed: readonly Rule[], notRun: readonly Rule[] = []): string {
  const reasons = [
    ...(failed.length > 0 ? [`for ${list(failed)}`] : []),
    ...(notRun.length > 0 ? [`with ${list(notRun)} unchecked`] : []),
  ];
  return reasons.length > 0 ? `hold it ${reasons.join(", ")}` : "send it";
}

function narrate(step: Step): string | undefined {
  if (step.kind === "parallel") return t("Starts the three checks at once.");
  if (step.actor === "model")
    return when(z.partial(Answers), step.output, (answers) => {
      const found = Object.entries(answers).map(([rule, word]) => `${rule}: ${word}`);
      return t("Checks {answers}.", { answers: retell(found.join("; ")) });
    });
  return when(Decision, step.output, ({ failed, notRun }) =>
    step.kind === "propose"
      ? t("Proposes: {result}.", { result: retell(describe(failed, notRun)) })
      : t("Counts {passed} passed, {failed} failed, {notRun} not run.", {
          passed: rules.length - failed.length - notRun.length,
          failed: failed.length,
          notRun: notRun.length,
        }),
  );
}

const unchecked: Decision = { clear: false, failed: [], notRun: [...rules] };

/** Right means exactly the broken rules: a reply held for the wrong reason gets the wrong repair. */
function score({ breaks }: Task, { proposal, steps }: Trace<Decision>): Score {
  const { clear, failed, notRun } = proposal ?? unchecked;
  const missed = breaks.filter((rule) => !failed.includes(rule));
  const imagined = failed.filter((rule) => !breaks.includes(rule));
  const errors = rules.filter((rule) => [...notRun, ...missed, ...imagined].includes(rule));
  const [wrong] = errors;
  const calls = steps.filter(({ actor }) => actor === "model");
  const call = wrong && (calls[rules.indexOf(wrong)] ?? calls[0]);
  const fault = (rule: Rule): string => {
    if (notRun.includes(rule)) return `The check of ${rule} gave no answer.`;
    return failed.includes(rule)
      ? `The reply keeps the rule on ${rule}, and the check failed it.`
      : `The reply breaks the rule on ${rule}, and the check passed it.`;
  };
  return {
    outcome: clear ? "send" : "hold",
    correct: wrong === undefined,
    got: describe(failed, notRun),
    blame: wrong && call ? { step: call.id, reason: fault(wrong) } : null,
    counts: {
      "bad replies sent": Number(clear && breaks.length > 0),
      "good replies held": Number(!clear && breaks.length === 0),
      "faults missed": missed.length,
      "false alarms": imagined.length,
      ...Object.fromEntries(
        rules.map((rule) => [`wrong on ${rule}`, Number(errors.includes(rule))]),
      ),
    },
  };
}

export default defineCase({
  origin: modelWritten,
  tasks: Task,
  describe: ({ breaks }) => ({
    slice: ["clean", "one_fault"][breaks.length] ?? "several_faults",
    from: "the helpdesk's drafts",
    expected: describe(breaks),
  }),
  input: ({ text }) => text,
  world: () => null,
  designs: [
    {
      name: "split",
      title: "Three checks",
      summary: "One narrow call for each rule, side by side. Code gathers the answers.",
      lead: "code",
      design: split,
    },
    {
      name: "single",
      title: "One check",
      summary: "One call answers for all three rules.",
      lead: "code",
      design: single,
    },
  ],
  narrate,
  score,
});
