import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { readPlan } from "../../src/engine/plans/plan";
import type { Sandbox } from "../../src/engine/plans/sandbox";
import { BesideRulebook } from "../plan-checker/BesideRulebook";
import { PlanSteps } from "../plan-checker/PlanSteps";
import { Button } from "../ui/Button";
import { Outcome } from "../ui/Outcome";
import { commas, gap } from "../ui/punctuate";
import type { ExplorerState } from "../ui/state/use-explorer-state";
import { useUndoable } from "../ui/state/use-undoable";
import { type Challenge, choseRight, faultOf, keyOf, optionsOf } from "./challenge";
import { Solution } from "./Solution";
import { toText } from "./sandbox-data";
import { Workbench } from "./Workbench";

interface BodyProps {
  state: ExplorerState;
  challenge: Challenge;
  sandbox: Sandbox;
  onAnswer(chosen: string[], correct: boolean): void;
}

export function Choose({ challenge, sandbox, onAnswer }: BodyProps): JSX.Element {
  const [chosen, setChosen] = useState<string[]>([]);
  const [checked, setChecked] = useState(false);
  const several = challenge.kind === "name";
  const correct = choseRight(challenge, sandbox, chosen);
  const titleOf = (option: string): string =>
    several ? option : option === "accept" ? t("accept") : t("reject");
  const toggle = (option: string): void =>
    setChosen(
      chosen.includes(option)
        ? chosen.filter((each) => each !== option)
        : [...(several ? chosen : []), option],
    );
  const check = (): void => {
    if (checked) setChosen([]);
    else onAnswer(chosen, correct);
    setChecked(!checked);
  };
  return (
    <>
      <BesideRulebook rulebook={sandbox.rulebook} notes={sandbox.notes}>
        <p class="eyebrow">{t("The plan")}</p>
        <PlanSteps
          steps={readPlan(sandbox.toCommon(challenge.plan)).steps}
          violations={checked ? sandbox.check(challenge.plan).violations : []}
        />
      </BesideRulebook>
      <div class="band ruled stack">
        <div class="row">
          <fieldset class="row" aria-label={t("Your answer")} disabled={checked}>
            {optionsOf(challenge).map((option) => (
              <label key={option} class="tick">
                <input
                  type={several ? "checkbox" : "radio"}
                  name={challenge.id}
                  checked={chosen.includes(option)}
                  onChange={() => toggle(option)}
                />{" "}
                {titleOf(option)}
              </label>
            ))}
          </fieldset>
          <Button look="primary" push onPress={chosen.length > 0 ? check : null}>
            {checked ? t("Try again") : t("Check")}
          </Button>
        </div>
        <p role="status" class="verdict">
          {checked && (
            <>
              <Outcome good={correct}>{correct ? t("Right.") : t("Not quite.")}</Outcome>
              {gap()}
              {t("The checker says: {key}.", { key: commas(keyOf(challenge, sandbox).map(titleOf)) })}
              {gap()}
              {challenge.why}
            </>
          )}
        </p>
      </div>
    </>
  );
}

export function Build({ state, challenge, sandbox, onAnswer }: BodyProps): JSX.Element {
  const first = toText(challenge.plan);
  const draft = useUndoable(state, challenge.id, first, { was: `challenge/${challenge.id}` });
  const [graded, setGraded] = useState<{ text: string; fault: string | null } | null>(null);
  const grade = async (): Promise<void> => {
    const read = (await import("./read-draft")).readDraft(draft.text);
    const fault =
      typeof read === "string"
        ? retell(read)
        : read.length > 1
          ? t("Hand in one plan.")
          : await faultOf(read[0]?.plan, sandbox);
    setGraded({ text: draft.text, fault });
    onAnswer(["plan"], fault === null);
  };
  return (
    <>
      <Workbench sandbox={sandbox} draft={draft} first={first}>
        <Button look="primary" onPress={grade}>
          {t("Hand it in")}
        </Button>
      </Workbench>
      <div role="status">
        {graded?.text === draft.text && (
          <p class="band ruled verdict">
            <Outcome good={!graded.fault}>{graded.fault ? t("Not yet.") : t("Solved.")}</Outcome>
            {gap()}
            {graded.fault ?? challenge.why}
          </p>
        )}
      </div>
      <Solution sandbox={sandbox} plan={challenge.solution} />
    </>
  );
}
