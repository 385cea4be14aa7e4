import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import "./documents.css";

/** The recogniser's confidence, out of 100, below which a word is marked. */
const doubtful = 60;

interface Props {
  text: string;
  /** For each word. Text that was not recognised has none. */
  confidence?: readonly number[];
}

export function RecognisedText({ text, confidence = [] }: Props): JSX.Element {
  const pieces = text.split(/(\s+)/);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <p class="raw extracted" tabIndex={0}>
      {text === "" && <span class="muted">{t("No text was found.")}</span>}
      {pieces.map((piece, at) => ((confidence[at / 2] ?? 100) < doubtful ? <mark>{piece}</mark> : piece))}
    </p>
  );
}
