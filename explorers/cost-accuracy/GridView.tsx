import type { JSX, TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { Icon } from "../ui/Icon";
import { Tick } from "../ui/Inputs";
import { isWrong, linkTo, runsOf, type ViewProps } from "./view";
import "./grid.css";

const moves = new Map<string, [number, number]>([
  ["ArrowUp", [-1, 0]],
  ["ArrowDown", [1, 0]],
  ["ArrowLeft", [0, -1]],
  ["ArrowRight", [0, 1]],
]);

/** Enough to fill the grid's box. */
const firstRows = 16;

function moveFrom(event: TargetedKeyboardEvent<HTMLElement>, row: number, column: number): void {
  const move = moves.get(event.key);
  if (!move || event.altKey) return;
  event.preventDefault();
  const [down, across] = move;
  event.currentTarget.closest("tbody")?.rows[row + down]?.querySelectorAll("a")[column + across]?.focus();
}

/** Tasks down and designs across. One cell is in the tab order, and the arrow keys move among them. */
export function GridView({ entries, fields, update, traces, preview }: ViewProps): JSX.Element {
  const [[atRow, atColumn], setAt] = useState<[number, number]>([0, 0]);
  const rows = (entries[0]?.results[0] ?? [])
    .map(({ task }, index) => ({
      task,
      cells: entries.map((entry) => ({ entry, runs: runsOf(entry, index) })),
    }))
    .filter(({ cells }) => !fields.hard || cells.some(({ runs }) => runs.some(isWrong)));
  return (
    <>
      <div class="band row spread">
        <Tick on={Boolean(fields.hard)} onToggle={() => update({ hard: fields.hard ? undefined : "1" })}>
          {t("Hide the tasks that all got right")}
        </Tick>
        <span class="muted">
          {t("A cell opens its trace. A fraction counts the repeats that were right.")}
        </span>
      </div>
      <div class="task-grid" data-many={entries.length > 4}>
        <table>
          <caption class="sr-only">{t("Each design's result on each task")}</caption>
          <thead>
            <tr>
              <th scope="col">{t("Task")}</th>
              {entries.map((entry) => (
                <th key={entry.name} scope="col">
                  <span>
                    {entry.designTitle} <span class="muted">{entry.model?.replace("+", " + ")}</span>
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, preview ? firstRows : undefined).map(({ task, cells }, row) => (
              <tr key={task.id}>
                <th scope="row">
                  <strong>{task.id}</strong>{" "}
                  <span class="task-grid-text" lang="en">
                    {task.text}
                  </span>
                </th>
                {cells.map(({ entry, runs }, column) => {
                  const shown = runs.find(isWrong) ?? runs[0];
                  const right = runs.length - runs.filter(isWrong).length;
                  const result = right === 0 ? "wrong" : right === runs.length ? "right" : "mixed";
                  const words =
                    result === "mixed" ? `${right}/${runs.length}` : right > 0 ? t("right") : t("wrong");
                  return (
                    <td key={entry.name} data-result={result}>
                      <a
                        href={shown && linkTo(traces, shown)}
                        aria-label={t("{result}: {design} on {task}", {
                          result: words,
                          design: entry.title,
                          task: task.id,
                        })}
                        tabIndex={row === Math.min(atRow, rows.length - 1) && column === atColumn ? 0 : -1}
                        onFocus={() => setAt([row, column])}
                        onKeyDown={(event) => moveFrom(event, row, column)}
                      >
                        {result === "mixed" ? words : <Icon name={result} />}
                      </a>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
        {preview && rows.length > firstRows && (
          <p class="band muted">
            {t("The other {n} tasks show once the page's script has loaded.", { n: rows.length - firstRows })}
          </p>
        )}
        {rows.length === 0 && <p class="band muted">{t("Every design got every one of these right.")}</p>}
      </div>
    </>
  );
}
