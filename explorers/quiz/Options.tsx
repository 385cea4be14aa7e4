import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import type { ShownOption, ShownQuestion } from "../../src/measure/question";
import { Icon } from "../ui/Icon";

/** Backticks mark code. Nothing else in a question is markup. */
export function Text({ text }: { text: string }): JSX.Element {
  return <>{text.split("`").map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part))}</>;
}

export function inOrder({ options }: ShownQuestion, ids: readonly string[]): ShownOption[] {
  return ids.flatMap((id) => options.filter((option) => option.id === id));
}

interface Props {
  question: ShownQuestion;
  chosen: string[];
  checked: boolean;
  onChange(chosen: string[]): void;
}

function Why({ right, word, why }: { right: boolean; word: string; why: string }): JSX.Element {
  return (
    <span class="option-why">
      <strong>
        <Icon name={right ? "right" : "wrong"} /> {word}
      </strong>{" "}
      <Text text={why} />
    </span>
  );
}

export function Pick({ question: { id, options, several }, chosen, checked, onChange }: Props): JSX.Element {
  const toggle = (option: string): void => {
    if (!several) onChange([option]);
    else onChange(chosen.includes(option) ? chosen.filter((each) => each !== option) : [...chosen, option]);
  };
  return (
    <>
      {options.map((option) => (
        <label
          key={option.id}
          class="option"
          data-right={checked && option.right}
          data-bad={checked && !option.right && chosen.includes(option.id)}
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
              <Why right={option.right} word={option.right ? t("Yes.") : t("No.")} why={option.why} />
            )}
          </span>
        </label>
      ))}
    </>
  );
}

export function Arrange({ question, chosen, checked, onChange }: Props): JSX.Element {
  const [moved, setMoved] = useState("");
  const pressed = useRef<HTMLElement | null>(null);
  // A button loses the focus when its row is moved.
  useLayoutEffect(() => pressed.current?.focus(), [moved]);
  const mover = ({ id, text }: ShownOption, way: "up" | "down", to: number): JSX.Element => {
    const blocked = chosen[to] === undefined;
    const move = (button: HTMLElement): void => {
      if (blocked) return;
      const others = chosen.filter((each) => each !== id);
      pressed.current = button;
      onChange([...others.slice(0, to), id, ...others.slice(to)]);
      setMoved(t("{text} Now {n} of {total}.", { text, n: to + 1, total: chosen.length }));
    };
    return (
      <button
        type="button"
        class="button"
        aria-label={way === "up" ? t("Move up: {text}", { text }) : t("Move down: {text}", { text })}
        aria-disabled={blocked}
        onClick={({ currentTarget }) => move(currentTarget)}
      >
        <Icon name={way} />
      </button>
    );
  };
  return (
    <>
      <ol class="arrange">
        {inOrder(question, chosen).map((option, index) => {
          const place = question.order?.indexOf(option.id) ?? index;
          const right = place === index;
          return (
            <li key={option.id} class="option" data-right={checked && right} data-bad={checked && !right}>
              <span class="muted">{index + 1}</span>
              <span>
                <Text text={option.text} />
                {checked && (
                  <Why
                    right={right}
                    word={right ? t("Yes.") : t("It is number {n}.", { n: place + 1 })}
                    why={option.why}
                  />
                )}
              </span>
              {!checked && mover(option, "up", index - 1)}
              {!checked && mover(option, "down", index + 1)}
            </li>
          );
        })}
      </ol>
      <p class="sr-only" aria-live="polite">
        {moved}
      </p>
    </>
  );
}
