import type { ComponentChildren, JSX } from "preact";
import { sideBySide, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { ActorBadge } from "../ui/ActorBadge";
import { Button } from "../ui/Button";
import { Diff } from "../ui/diff/Diff";
import { Icon } from "../ui/Icon";
import { Outcome } from "../ui/Outcome";
import { gap } from "../ui/punctuate";
import { TaskTranslation } from "../ui/runs/TaskText";
import type { ProductRow, RoundRow } from "./view";

interface Props {
  product: ProductRow;
  /** Counts from 1. */
  round: number;
  onRound(round: number): void;
}

function said({ critiques }: RoundRow): string {
  if (critiques === null) return t("It gave no usable answer.");
  return sideBySide(...critiques.map(retell)) || t("It finds nothing to mend.");
}

/** The model was given each phrase in quotation marks. A reader takes them in faster as tags. */
function withPhrases(brief: string): ComponentChildren {
  return brief.split(/"([^"]+)"[,.]/).map((part, at) =>
    at % 2 ? (
      <span key={at} class="tag">
        {part}
      </span>
    ) : (
      part
    ),
  );
}

/** One product's drafts, a round at a time, each set against the one before. */
export function Rounds({ product, round, onRound }: Props): JSX.Element {
  const { text, rounds, published } = product;
  const last = rounds.length;
  const ending = published ? t("The draft is published.") : t("The loop ends, and an editor takes over.");
  return (
    <div class="band stack">
      <p class="quote">
        <span lang="en">{withPhrases(text)}</span>
        <TaskTranslation of={product} />
      </p>
      {/* The rounds lie on top of each other, so the buttons below them stay put. */}
      <div class="stack layers rounds" aria-live="polite">
        {rounds.map((row, index) => (
          <div key={index} class="halves" data-shown={index + 1 === round}>
            <div class="stack">
              <p class="row">
                <ActorBadge actor="model" />
                <span class="muted">{index === 0 ? t("writes a first draft") : t("writes it again")}</span>
              </p>
              <Diff before={rounds[index - 1]?.draft ?? row.draft} after={row.draft} />
            </div>
            <div class="stack">
              <p class="row">
                <ActorBadge actor={row.by} />
                <span class="muted">
                  {row.by === "code" ? t("checks it") : t("reads it, once code has passed it")}
                </span>
              </p>
              <p class="serif">{said(row)}</p>
              <p>
                <strong>{index + 1 === last ? ending : t("It goes back to the writer.")}</strong>
              </p>
              <p class="muted">
                {t("The scorer, whom the loop cannot ask:")}
                {gap()}
                <Outcome good={row.faults.length === 0}>
                  {row.faults.length === 0 ? t("Keeps the rules.") : t("Faulty.")}
                </Outcome>
                {gap()}
                {sideBySide(...row.faults.filter((fault) => !row.critiques?.includes(fault)).map(retell))}
              </p>
            </div>
          </div>
        ))}
        {last === 0 && <p class="muted">{t("The writer gave no usable draft, so an editor takes over.")}</p>}
      </div>
      <div class="row">
        <Button aria-label={t("Previous round")} onPress={round > 1 ? () => onRound(round - 1) : null}>
          <Icon name="back" />
        </Button>
        <Button look="primary" onPress={round < last ? () => onRound(round + 1) : null}>
          {t("Next round")} <Icon name="forward" />
        </Button>
        <span>{t("Round {n} of {total}", { n: round, total: last })}</span>
      </div>
    </div>
  );
}
