import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { readPlan } from "../../src/engine/plans/plan";
import type { Sandbox } from "../../src/engine/plans/sandbox";
import { type Challenge, choseRight, faultOf, isBuilt, keyOf, optionsOf } from "../../src/measure/challenge";
import { PlanSteps } from "../plan-checker/PlanSteps";
import { RulebookView } from "../plan-checker/RulebookView";
import { useFragment } from "../shared/fragment";
import { Icon } from "../shared/Icon";
import { Outcome } from "../shared/Outcome";
import { saveAnswer, wasRight } from "../shared/progress";
import { Solution } from "./Solution";
import { readDraft, type SandboxContent, sandboxOf, toText } from "./sandbox-data";
import { useDraft } from "./use-draft";
import { Workbench } from "./Workbench";

const asks: Record<Challenge["kind"], string> = {
  verdict: "Will the checker accept this plan?",
  name: "Which rules does this plan break? Choose all that apply.",
  mend: "Mend the plan, so that it passes and does the job.",
  write: "Write a plan that passes and does the job.",
  replan: "A source has failed. Write the plan that finishes the job.",
};

export default function PlanQuiz({
  id,
  challenges,
  content,
}: {
  id: string;
  challenges: Challenge[];
  content: SandboxContent;
}): JSX.Element | null {
  const [fields, setFields] = useFragment(id);
  const [solved, setSolved] = useState<string[] | null>(null);
  useEffect(
    () => setSolved(challenges.map((each) => each.id).filter((each) => wasRight(`challenge/${each}`))),
    [],
  );
  const challenge = challenges.find((each) => each.id === fields.challenge) ?? challenges[0];
  const sandbox = useMemo(
    () => challenge && sandboxOf(content, challenge.rulebook, challenge.situation),
    [challenge],
  );
  if (!challenge || !sandbox) return null;

  const number = challenges.indexOf(challenge) + 1;
  const next = challenges[number];
  const onAnswer = (chosen: string[], correct: boolean): void => {
    if (solved?.includes(challenge.id) && !correct) return;
    saveAnswer(`challenge/${challenge.id}`, { chosen, correct });
    if (correct) setSolved([...new Set([...(solved ?? []), challenge.id])]);
  };
  const Body = isBuilt(challenge) ? Build : Choose;
  return (
    <section
      id={id}
      class="explorer plan-quiz not-content"
      aria-label="Plan-checker quiz"
      tabIndex={-1}
      data-live={solved !== null}
    >
      <div class="band stack">
        <fieldset class="choices chips quiz-numbers" aria-label="Challenges">
          {challenges.map((each, index) => (
            <button
              key={each.id}
              type="button"
              aria-label={`${index + 1}. ${each.title}${solved?.includes(each.id) ? ", solved" : ""}`}
              aria-pressed={each === challenge}
              onClick={() => setFields({ challenge: each.id })}
            >
              {index + 1}
              {solved?.includes(each.id) && <Icon name="right" />}
            </button>
          ))}
        </fieldset>
        <div aria-live="polite">
          <p class="eyebrow">
            {number}. {challenge.title} · {solved?.length ?? 0} of {challenges.length} solved
          </p>
          <p class="quote">{sandbox.task}</p>
          <p>
            <strong>{asks[challenge.kind]}</strong>
          </p>
        </div>
      </div>
      <Body key={challenge.id} challenge={challenge} sandbox={sandbox} onAnswer={onAnswer} />
      <div class="band ruled row">
        <span class="muted">Written by the author, and graded by the real checker.</span>
        <button
          type="button"
          class="button push"
          onClick={() => setFields({ challenge: (next ?? challenges[0])?.id })}
        >
          {next ? "Next challenge" : "First challenge"} <Icon name="forward" />
        </button>
      </div>
    </section>
  );
}

interface BodyProps {
  challenge: Challenge;
  sandbox: Sandbox;
  onAnswer(chosen: string[], correct: boolean): void;
}

function Choose({ challenge, sandbox, onAnswer }: BodyProps): JSX.Element {
  const [chosen, setChosen] = useState<string[]>([]);
  const [checked, setChecked] = useState(false);
  const several = challenge.kind === "name";
  const correct = choseRight(challenge, sandbox, chosen);
  const toggle = (option: string): void =>
    setChosen(
      chosen.includes(option)
        ? chosen.filter((each) => each !== option)
        : [...(several ? chosen : []), option],
    );
  const check = (): void => {
    if (chosen.length === 0) return;
    if (checked) setChosen([]);
    else onAnswer(chosen, correct);
    setChecked(!checked);
  };
  return (
    <>
      <div class="plan-columns ruled">
        <div class="band stack plan-rules">
          <p class="eyebrow">The rulebook</p>
          <RulebookView rulebook={sandbox.rulebook} notes={sandbox.notes} />
        </div>
        <div class="band stack plan-proposed">
          <p class="eyebrow">The plan</p>
          <PlanSteps
            steps={readPlan(sandbox.toCommon(challenge.plan)).steps}
            violations={checked ? sandbox.check(challenge.plan).violations : []}
          />
        </div>
      </div>
      <div class="band ruled stack">
        <div class="row">
          <fieldset class="row" aria-label="Your answer" disabled={checked}>
            {optionsOf(challenge).map((option) => (
              <label key={option} class="tick">
                <input
                  type={several ? "checkbox" : "radio"}
                  name={challenge.id}
                  checked={chosen.includes(option)}
                  onChange={() => toggle(option)}
                />{" "}
                {option}
              </label>
            ))}
          </fieldset>
          <button
            type="button"
            class="button primary push"
            aria-disabled={chosen.length === 0}
            onClick={check}
          >
            {checked ? "Try again" : "Check"}
          </button>
        </div>
        <p role="status" class="verdict">
          {checked && (
            <>
              <Outcome good={correct}>{correct ? "Right." : "Not quite."}</Outcome> The checker says:{" "}
              {keyOf(challenge, sandbox).join(", ")}. {challenge.why}
            </>
          )}
        </p>
      </div>
    </>
  );
}

function Build({ challenge, sandbox, onAnswer }: BodyProps): JSX.Element {
  const first = toText(challenge.plan);
  const draft = useDraft(`challenge/${challenge.id}`, first);
  const [graded, setGraded] = useState<{ text: string; fault: string | null } | null>(null);
  const grade = async (): Promise<void> => {
    const { plan, error } = readDraft(draft.text);
    const fault = error ?? (await faultOf(plan, sandbox));
    setGraded({ text: draft.text, fault });
    onAnswer(["plan"], fault === null);
  };
  return (
    <>
      <Workbench sandbox={sandbox} draft={draft} first={first}>
        <button type="button" class="button primary" onClick={grade}>
          Hand it in
        </button>
      </Workbench>
      <div role="status">
        {graded?.text === draft.text && (
          <p class="band ruled verdict">
            <Outcome good={!graded.fault}>{graded.fault ? "Not yet." : "Solved."}</Outcome>{" "}
            {graded.fault ?? challenge.why}
          </p>
        )}
      </div>
      <Solution sandbox={sandbox} plan={challenge.solution} />
    </>
  );
}
