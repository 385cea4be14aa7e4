import type { JSX } from "preact";
import { t } from "../../../src/engine/language/messages";
import { evidenceOf, type Paired, verdictOf } from "../../../src/measure/paired";
import { sentence } from "../punctuate";

interface Props {
  pair: Paired;
  first: string;
  second: string;
}

/** Says which of two designs is ahead, and draws the interval of their difference against zero. */
export function PairVerdict({ pair, first, second }: Props): JSX.Element {
  const [low, high] = pair.interval;
  const reach = Math.max(0.1, Math.abs(low), Math.abs(high)) * 1.15;
  // The first design stands on the left, so its lead runs leftward.
  const at = (gap: number): string => `${50 - (50 * gap) / reach}%`;
  return (
    <div class="stack pair-verdict">
      <p role="status">
        <strong class="heading">{sentence(verdictOf(pair, first, second))}</strong>
        <br /> {evidenceOf(pair)}
      </p>
      <svg width="100%" height="44" fill="currentColor" font-size="12" aria-hidden="true">
        <rect y="12" width="100%" height="1" opacity="0.15" />
        <rect x="50%" width="1" height="25" opacity="0.5" />
        <line x1={at(high)} x2={at(low)} y1="12.5" y2="12.5" stroke="currentColor" stroke-width="3" />
        <circle cx={at(pair.difference)} cy="12.5" r="6" />
        <g class="muted">
          <text y="40">{t("← first is better")}</text>
          <text x="50%" y="40" text-anchor="middle">
            {t("equal")}
          </text>
          <text x="100%" y="40" text-anchor="end">
            {t("second is better →")}
          </text>
        </g>
      </svg>
    </div>
  );
}
