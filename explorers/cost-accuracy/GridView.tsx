import type { JSX, TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { Icon } from "../ui/Icon";
import { Tick } from "../ui/Inputs";
import { type Column, Table } from "../ui/Table";
import { type Compared, isWrong, linkTo, runsOf, type ViewProps } from "./view";
import "../ui/matrix.css";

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
    .map(({ task }, index) => ({ ...task, index }))
    .filter(({ index }) => !fields.hard || entries.some((entry) => runsOf(entry, index).some(isWrong)));
  const columnOf = (entry: Compared, column: number): Column<(typeof rows)[number]> => ({
    title: entry.designTitle,
    note: entry.model?.replace("+", " + "),
    cell({ id, index }, row) {
      const runs = runsOf(entry, index);
      const shown = runs.find(isWrong) ?? runs[0];
      const right = runs.length - runs.filter(isWrong).length;
      const mixed = right > 0 && right < runs.length;
      const result = mixed ? `${right}/${runs.length}` : right > 0 ? t("right") : t("wrong");
      return (
        <a
          href={shown && linkTo(traces, shown)}
          aria-label={t("{result}: {design} on {task}", { result, design: entry.title, task: id })}
          data-bad={right === 0}
          tabIndex={row === Math.min(atRow, rows.length - 1) && column === atColumn ? 0 : -1}
          onFocus={() => setAt([row, column])}
          onKeyDown={(event) => moveFrom(event, row, column)}
        >
          {mixed ? <strong class="bad">{result}</strong> : <Icon name={right > 0 ? "right" : "wrong"} />}
        </a>
      );
    },
  });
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
      <div class="list matrix task-grid" data-many={entries.length > 4}>
        <Table
          caption={t("Each design's result on each task")}
          rows={rows.slice(0, preview ? firstRows : undefined)}
          columns={[
            { title: t("Task"), cell: ({ id }) => id, aside: ({ text }) => <span lang="en">{text}</span> },
            ...entries.map(columnOf),
          ]}
        />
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
