import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { msg, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { saveAnswer, wasRight } from "../progress/saved";
import { Button } from "../ui/Button";
import type { Prepared } from "../ui/build/declare";
import { Choices } from "../ui/Choices";
import { Explorer } from "../ui/frame/Explorer";
import { Icon } from "../ui/Icon";
import { useExplorerState } from "../ui/state/use-explorer-state";
import type { PlanQuiz as declared } from "./build";
import { Build, Choose } from "./ChallengeViews";
import { type Challenge, isBuilt } from "./challenge";
import { sandboxOf } from "./sandbox-data";

const asks: Record<Challenge["kind"], string> = {
  verdict: msg("Will the checker accept this plan?"),
  name: msg("Which rules does this plan break? Choose all that apply."),
  mend: msg("Mend the plan, so that it passes and does the job."),
  write: msg("Write a plan that passes and does the job."),
  replan: msg("A source has failed. Write the plan that finishes the job."),
};

export default function PlanQuiz({ id, challenges, content }: Prepared<typeof declared>): JSX.Element | null {
  const state = useExplorerState(id);
  // Storage may be blocked, so this visit's answers are held here too.
  const [justSolved, setJustSolved] = useState<Challenge[]>([]);
  const solved = challenges.filter(
    (each) => justSolved.includes(each) || (state.awake && wasRight(`challenge/${each.id}`)),
  );
  const challenge = challenges.find((each) => each.id === state.fields.challenge) ?? challenges[0];
  const sandbox = useMemo(
    () => challenge && sandboxOf(content, challenge.rulebook, challenge.situation),
    [challenge],
  );
  if (!challenge || !sandbox) return null;

  const number = challenges.indexOf(challenge) + 1;
  const several = challenges.length > 1;
  const next = challenges[number];
  const onAnswer = (chosen: string[], correct: boolean): void => {
    if (solved.includes(challenge) && !correct) return;
    saveAnswer(`challenge/${challenge.id}`, { chosen, correct });
    if (correct) setJustSolved([...justSolved, challenge]);
  };
  const Body = isBuilt(challenge) ? Build : Choose;
  return (
    <Explorer state={state} class="plan-quiz" label={t("Plan-checker quiz")}>
      <div class="band stack">
        {several && (
          <Choices
            look="chips"
            label={t("Challenges")}
            options={challenges.map((each, index) => ({
              value: each.id,
              title: [index + 1, solved.includes(each) && <Icon key="solved" name="right" />],
              name: t("{n}. {title}{solved, select, true {, solved} other {}}", {
                n: index + 1,
                title: each.title,
                solved: solved.includes(each),
              }),
            }))}
            value={challenge.id}
            onChoose={(chosen) => state.choose({ challenge: chosen })}
          />
        )}
        <div aria-live="polite">
          <p class="eyebrow">
            {several
              ? t("{n}. {title} · {solved} of {total} solved", {
                  n: number,
                  title: challenge.title,
                  solved: solved.length,
                  total: challenges.length,
                })
              : solved.length > 0
                ? t("Check yourself · solved")
                : t("Check yourself")}
          </p>
          <p class="quote">{retell(sandbox.task)}</p>
          <p>
            <strong>{t(asks[challenge.kind])}</strong>
          </p>
        </div>
      </div>
      <Body key={challenge.id} state={state} challenge={challenge} sandbox={sandbox} onAnswer={onAnswer} />
      <div class="band ruled row">
        <span class="muted">{t("Written by the author, and graded by the real checker.")}</span>
        {several && (
          <Button push onPress={() => state.choose({ challenge: (next ?? challenges[0])?.id })}>
            {next ? t("Next challenge") : t("First challenge")} <Icon name="forward" />
          </Button>
        )}
      </div>
    </Explorer>
  );
}
