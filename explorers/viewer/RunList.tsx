import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import type { ImportedRun } from "../../src/importers/traces/imported";
import { runTitle } from "../../src/importers/traces/sentence";
import { tally } from "../../src/importers/traces/tally";
import { sumKnown } from "../../src/measure/totals";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Pager } from "../ui/Pager";
import { commas, gap } from "../ui/punctuate";
import { rich } from "../ui/rich";
import type { Remark } from "./remarks";
import type { Group } from "./Shares";

const pageSize = 6;

interface Props {
  runs: readonly ImportedRun[];
  group: Group | null;
  /** A position from 0, as are the other indexes here. */
  current: number;
  remarksAt(index: number): Remark[];
  onRun(index: number): void;
  onClear(): void;
}

function figuresOf(run: ImportedRun): string {
  const { modelCalls, toolCalls, inputTokens, outputTokens } = tally([run]);
  const tokens = sumKnown([inputTokens, outputTokens]);
  return commas([
    t("{byModel, number} model, {byTool, number} tool", { byModel: modelCalls, byTool: toolCalls }),
    tokens !== null && t("{n, number} tokens", { n: tokens }),
  ]);
}

export function RunList({ runs, group, current, remarksAt, onRun, onClear }: Props): JSX.Element {
  const [search, setSearch] = useState("");
  const listed = useMemo(() => {
    const words = search.trim().toLowerCase();
    const all = group?.runs ?? [...runs.keys()];
    if (words === "") return all;
    const matches = (index: number): boolean =>
      String(index + 1) === words ||
      [runs[index]?.file, runs[index]?.name, runs[index]?.request].join(" ").toLowerCase().includes(words);
    return all.filter(matches);
  }, [runs, group, search]);
  const [from, setFrom] = useState(0);
  useLayoutEffect(
    () => setFrom(Math.floor(Math.max(listed.indexOf(current), 0) / pageSize) * pageSize),
    [listed, current],
  );

  return (
    <div class="band ruled stack">
      <div class="row">
        <h3 class="eyebrow">{t("Runs")}</h3>
        <input
          type="text"
          class="viewer-search"
          aria-label={t("Find a run by its request, name, file or number")}
          placeholder={t("Find a run")}
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        <Pager
          earlier={t("Earlier runs")}
          later={t("Later runs")}
          from={from}
          size={pageSize}
          total={listed.length}
          onTurn={setFrom}
        />
      </div>
      {group && (
        <p>
          {t("{n, plural, one {# run} other {# runs}}: {title}.", {
            n: group.runs.length,
            title: group.title,
          })}
          {gap()}
          <Button look="text" onPress={onClear}>
            {t("Show all runs")}
          </Button>
        </p>
      )}
      {listed.length === 0 && <p class="muted">{t("No run matches.")}</p>}
      <ul class="picks viewer-runs" aria-label={t("Runs")}>
        {listed.slice(from, from + pageSize).map((index) => {
          const run = runs[index];
          if (!run) return null;
          const remarks = remarksAt(index);
          const wrong = remarks.some((remark) => remark.wrong);
          return (
            <li key={index}>
              <button
                type="button"
                aria-current={index === current || undefined}
                onClick={() => onRun(index)}
              >
                <span class="muted small">{index + 1}</span>{" "}
                <span class="one-line">{runTitle(run, 140)}</span>{" "}
                <span class="muted small viewer-figures">{figuresOf(run)}</span>{" "}
                <span class={wrong ? "bad push lane-blame" : "push lane-blame"}>
                  {remarks.length > 0 && (
                    <>
                      <Icon name={wrong ? "wrong" : "note"} />{" "}
                      {rich("{n, number}<unseen> to look at</unseen>", { n: remarks.length })}
                    </>
                  )}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
