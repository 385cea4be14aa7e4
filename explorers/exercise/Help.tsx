import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import { Text } from "../quiz/Options";
import { ListingView } from "../ui/Listing";
import type { Guide } from "./guide";
import { highlight } from "./highlight";

export function Hints({ guide: { hints }, shown }: { guide: Guide; shown: number }): JSX.Element {
  return (
    <>
      {hints.slice(0, shown).map((hint, at) => (
        <p key={hint} class="exercise-hint">
          <span class="eyebrow">{t("Hint {n} of {total}", { n: at + 1, total: hints.length })}</span>{" "}
          <span>
            <Text text={hint} />
          </span>
        </p>
      ))}
    </>
  );
}

/** Functions and constants come first, and then the types that they mention. */
export function PartsList({ guide: { parts } }: { guide: Guide }): JSX.Element {
  const sorted = [...parts].sort((a, b) => Number(a.kind === "type") - Number(b.kind === "type"));
  return (
    <dl class="list exercise-parts" tabIndex={0}>
      {sorted.map(({ name, declaration, about }) => (
        <div key={name}>
          <dt>
            <pre>{declaration}</pre>
          </dt>
          <dd class="muted">
            <Text text={about} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Shown beside the draft, never in its place. */
export function Solution({ guide: { solution, why } }: { guide: Guide }): JSX.Element {
  return (
    <div class="stack">
      <ListingView listing={{ file: "solution.ts", lines: highlight(solution) }} />
      <p class="exercise-words">
        <Text text={why} />
      </p>
    </div>
  );
}
