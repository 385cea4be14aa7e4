import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";

/** Some of a file's runs: those with a finding, a sequence of tools or a broken rule. */
export interface Group {
  key: string;
  title: string;
  detail?: string;
  /** Positions from 0. */
  runs: readonly number[];
  wrong?: boolean;
}

export interface Picking {
  picked: Group | null;
  onPick(group: Group): void;
}

/** A bar for each group's share of the runs. Pressing one narrows the list of runs to it. */
export function Shares({
  label,
  groups,
  total,
  picked,
  onPick,
}: Picking & { label: string; groups: readonly Group[]; total: number }): JSX.Element {
  return (
    <ul class="picks shares" aria-label={label}>
      {groups.map((group) => (
        <li key={group.key}>
          <button
            type="button"
            disabled={group.runs.length === 0}
            aria-pressed={group.key === picked?.key}
            data-wrong={group.wrong}
            style={{ "--share": `${(100 * group.runs.length) / total}%` }}
            onClick={() => onPick(group)}
          >
            <span>
              {group.title} {group.detail && <span class="muted">{group.detail}</span>}
            </span>{" "}
            <span>
              {group.runs.length === 0
                ? t("none")
                : total === 1
                  ? t("this run")
                  : t("{n, number} of {total, number} runs", { n: group.runs.length, total })}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
