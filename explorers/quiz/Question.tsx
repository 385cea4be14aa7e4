import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { answers, isCorrect, type ShownQuestion } from "../../src/measure/question";
import { saveAnswer, saveAttempt, savedAnswer } from "../progress/saved";
import { Outcome } from "../ui/Outcome";
import { onChangeElsewhere } from "../ui/state/storage";
import { Arrange, inOrder, Pick, Text } from "./Options";
import "./quiz.css";

interface Props {
  question: ShownQuestion;
  /** In a review, the saved answer stays hidden, and this hears of each new one. */
  onReviewed?(): void;
}

export default function Question({ question, onReviewed }: Props): JSX.Element {
  const { id, options, several, prediction, order, exhibit } = question;
  const untouched = order ? options.map((option) => option.id) : [];
  const [chosen, setChosen] = useState(untouched);
  const [checked, setChecked] = useState(false);
  const [live, setLive] = useState(false);
  const [unsaved, setUnsaved] = useState(false);
  useLayoutEffect(() => {
    setLive(true);
    if (onReviewed) return;
    const restore = (): void => {
      const saved = savedAnswer(id);
      const stands = saved !== null && answers(question, saved);
      if (stands) setChosen(saved);
      setChecked(stands);
    };
    restore();
    return onChangeElsewhere(`answer:${id}`, restore);
  }, [id]);

  const correct = isCorrect(question, chosen);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (chosen.length === 0) return;
    setChecked(!checked);
    if (checked) {
      setChosen(untouched);
      return;
    }
    // A wrong prediction is how the lesson teaches, so it does not come back.
    setUnsaved(!(prediction ? saveAnswer : saveAttempt)(id, { chosen, correct }));
    onReviewed?.();
  };
  const Options = order ? Arrange : Pick;

  return (
    <form
      id={id}
      class="explorer band stack question not-content"
      data-live={live}
      aria-busy={live ? false : undefined}
      onSubmit={submit}
    >
      <fieldset disabled={checked}>
        <legend class="stack snug">
          <span class="eyebrow">
            {prediction ? t("Predict") : t("Check yourself")}
            {several && ` · ${t("choose all that apply")}`}
            {order && ` · ${t("put in order")}`}
          </span>
          <span class="quote">
            <Text text={question.ask} />
          </span>
        </legend>
        {exhibit && (
          <figure class="exhibit small">
            <pre class="raw" lang="en">
              {exhibit.trim()}
            </pre>
            <figcaption class="muted">
              {t("Written by the author. The real checker gives the verdict.")}
            </figcaption>
          </figure>
        )}
        <Options question={question} chosen={chosen} checked={checked} onChange={setChosen} />
      </fieldset>
      <div class="row with-script">
        <button
          type="submit"
          class={checked ? "button" : "button primary"}
          aria-disabled={chosen.length === 0}
        >
          {checked ? t("Try again") : t("Check")}
        </button>
        <p role="status">
          {checked && <Outcome good={correct}>{correct ? t("Right.") : t("Not quite.")}</Outcome>}
          {checked && unsaved && <span class="muted"> {t("This browser would not save your answer.")}</span>}
        </p>
      </div>
      <details class="without-script">
        <summary>{t("Answer")}</summary>
        {(order ? inOrder(question, order) : options.filter(({ right }) => right)).map((option, index) => (
          <p key={option.id}>
            <strong>
              <Text text={order ? `${index + 1}. ${option.text}` : option.text} />
            </strong>{" "}
            <Text text={option.why} />
          </p>
        ))}
      </details>
    </form>
  );
}
