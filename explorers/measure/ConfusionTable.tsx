import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { clip } from "../../src/engine/words";
import { type Confusion, confusions } from "../../src/measure/routers/diagnose";
import { placeOf, type Routed } from "../../src/measure/routers/trial";
import { rich } from "../ui/rich";
import { type Column, Table } from "../ui/Table";
import "../ui/matrix.css";
import "../ui/task-list.css";

const mostLabels = 16;
const mostMessages = 50;

const heading = (label: string): JSX.Element => <span title={label}>{clip(label, 26)}</span>;

/** With many labels, the table keeps to those that are mixed up most. */
export function ConfusionTable({ routed }: { routed: readonly Routed[] }): JSX.Element {
  const noReply = t("(no usable reply)");
  const cells = useMemo(() => confusions(routed), [routed]);
  const [picked, setPicked] = useState<Confusion>();
  const mistakes = cells.filter(({ label, got }) => label !== got);
  const every = [...new Set([...mistakes, ...cells].flatMap(({ label, got }) => [label, got ?? noReply]))];
  const labels = every.slice(0, mostLabels).sort();
  const cellAt = (label?: string, said?: string | null): Confusion | undefined =>
    cells.find((cell) => cell.label === label && (cell.got ?? noReply) === (said ?? noReply));
  const open = cellAt(picked?.label, picked?.got) ?? mistakes[0];
  const columnOf = (said: string): Column<string> => ({
    title: heading(said),
    cell(label) {
      const cell = cellAt(label, said);
      if (!cell) return null;
      return (
        <button
          type="button"
          aria-pressed={cell === open}
          data-bad={label !== said}
          onClick={() => setPicked(cell)}
        >
          {cell.messages.length}
        </button>
      );
    },
  });
  return (
    <div class="stack">
      <p class="muted">
        {t("A row is the right label, and a column the router's. Choose a count to read its messages.")}
        {every.length > labels.length &&
          ` ${t("These are the {n} labels of {total} that are mixed up most.", { n: labels.length, total: every.length })}`}
      </p>
      <div class="list matrix confusion" data-many>
        <Table
          caption={t("Confusion table")}
          rows={labels.filter((label) => label !== noReply)}
          columns={[{ title: t("The label"), cell: heading }, ...labels.map(columnOf)]}
        />
      </div>
      {open && (
        <>
          <p role="status">
            {rich("{n, plural, one {# message} other {# messages}} labelled {label} went to {got}.", {
              n: open.messages.length,
              label: <strong>{open.label}</strong>,
              got: <strong>{open.got ?? noReply}</strong>,
            })}
            {open.messages.length > mostMessages && ` ${t("These are the first {n}.", { n: mostMessages })}`}
          </p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
          <ul class="list boxed wrong-tasks" tabIndex={0} aria-label={t("Messages in that cell")}>
            {open.messages.slice(0, mostMessages).map((message) => (
              <li key={placeOf(message)}>
                <p>
                  <span class="muted">
                    {message.source ? placeOf(message) : t("line {n}", { n: placeOf(message) })}
                  </span>{" "}
                  {clip(message.text, 400)}
                </p>
              </li>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
