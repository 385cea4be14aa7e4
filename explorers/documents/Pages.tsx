import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import "./documents.css";

interface Props {
  /** What the pictures show. */
  name: string;
  pictures: readonly string[];
}

/** A document's pages, one under another, in a frame of fixed height. */
export function Pages({ name, pictures }: Props): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <ol class="stack pages" aria-label={t("The pages of {name}", { name })} tabIndex={0} key={name}>
      {pictures.map((picture, index) => (
        <li key={index}>
          <img
            src={picture}
            alt={t("{name}, page {n} of {total}", { name, n: index + 1, total: pictures.length })}
            loading="lazy"
          />
        </li>
      ))}
    </ol>
  );
}
