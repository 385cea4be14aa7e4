import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isCorrect, type ShownQuestion } from "../../src/measure/question";
import { Icon } from "../shared/Icon";
import { Outcome } from "../shared/Outcome";
import { saveAnswer, savedAnswer } from "../shared/progress";
import "./quiz.css";

/** Backticks mark code. Nothing else in a question is markup. */
function Text({ text }: { text: string }): JSX.Element {
  return <>{text.split("`").map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part))}</>;
}

export default function Question({ question }: { question: ShownQuestion }): JSX.Element {
  const { id, options, several, prediction } = question;
  const [chosen, setChosen] = useState<string[]>([]);
  const [checked, setChecked] = useState(false);
  const [live, setLive] = useState(false);
  const [unsaved, setUnsaved] = useState(false);
  useEffect(() => {
    setLive(true);
    const saved = savedAnswer(id);
    // An answer to options that have since been reworded is not an answer to this question.
    if (!saved?.every((each) => options.some((option) => option.id === each))) return;
    setChosen(saved);
    setChecked(true);
  }, [id]);

  const correct = isCorrect(question, chosen);
  const toggle = (option: string): void =>
    setChosen(
      several
        ? chosen.includes(option)
          ? chosen.filter((each) => each !== option)
          : [...chosen, option]
        : [option],
    );
  const submit = (event: Event): void => {
    event.preventDefault();
    if (chosen.length === 0) return;
    if (checked) setChosen([]);
    else setUnsaved(!saveAnswer(id, { chosen, correct }));
    setChecked(!checked);
  };

  return (
    <form id={id} class="explorer question not-content" data-live={live} onSubmit={submit}>
      <fieldset disabled={checked}>
        <legend>
          <span class="eyebrow">
            {prediction ? "Predict" : "Check yourself"}
            {several && " · choose all that apply"}
          </span>
          <span class="question-ask">
            <Text text={question.ask} />
          </span>
        </legend>
        {options.map((option) => (
          <label
            key={option.id}
            class="option"
            data-state={checked && (option.right ? "right" : chosen.includes(option.id) && "wrong")}
          >
            <input
              type={several ? "checkbox" : "radio"}
              name={id}
              checked={chosen.includes(option.id)}
              onChange={() => toggle(option.id)}
            />
            <span>
              <Text text={option.text} />
              {checked && (
                <span class="option-why">
                  <strong>
                    <Icon name={option.right ? "right" : "wrong"} /> {option.right ? "Yes." : "No."}
                  </strong>{" "}
                  <Text text={option.why} />
                </span>
              )}
            </span>
          </label>
        ))}
      </fieldset>
      <div class="row">
        <button
          type="submit"
          class={checked ? "button" : "button primary"}
          aria-disabled={chosen.length === 0}
        >
          {checked ? "Try again" : "Check"}
        </button>
        <p role="status">
          {checked && <Outcome good={correct}>{correct ? "Right." : "Not quite."}</Outcome>}
          {checked && unsaved && <span class="muted"> This browser would not save your answer.</span>}
        </p>
      </div>
      <noscript>
        <details>
          <summary>Answer</summary>
          {options
            .filter(({ right }) => right)
            .map((option) => (
              <p key={option.id}>
                <Text text={`${option.text} ${option.why}`} />
              </p>
            ))}
        </details>
      </noscript>
    </form>
  );
}
