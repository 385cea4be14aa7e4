import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { formatPercent } from "../../src/measure/format";
import { Button } from "../ui/Button";
import { Slider } from "../ui/Inputs";
import { Totals } from "../ui/Tallies";

interface Props {
  entries: { title: string; accuracy: number }[];
}

export function Guess({ entries, onGuess }: Props & { onGuess(guessed: string): void }): JSX.Element {
  const [guesses, setGuesses] = useState(entries.map(() => 50));
  return (
    <div class="band stack guess">
      <p class="eyebrow">{t("Guess first")}</p>
      <p class="quote">{t("What share of the tasks does each of these get right?")}</p>
      {entries.map(({ title }, index) => (
        <Slider
          key={title}
          title={title}
          value={guesses[index] ?? 50}
          range={[0, 100]}
          unit="%"
          onSlide={(value) => setGuesses(guesses.map((old, each) => (each === index ? value : old)))}
        />
      ))}
      <p class="row">
        <Button look="primary" onPress={() => onGuess(guesses.join("-"))}>
          {t("Show the chart")}
        </Button>
        <Button onPress={() => onGuess("none")}>{t("Skip the guess")}</Button>
      </p>
    </div>
  );
}

export function Guessed({ entries, guessed = "" }: Props & { guessed?: string }): JSX.Element | null {
  const guesses = guessed.split("-");
  if (guesses.length !== entries.length || !guesses.every((guess) => /^\d{1,3}$/.test(guess))) return null;
  const figures = entries.map(({ title, accuracy }, index) => [
    title,
    <>
      {formatPercent(accuracy)}{" "}
      <span class="muted small">{t("You guessed {percent}%.", { percent: guesses[index] })}</span>
    </>,
  ]);
  return <Totals class="band totals tallies guessed" of={Object.fromEntries(figures)} />;
}
