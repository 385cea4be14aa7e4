import type { ComponentChildren, JSX } from "preact";
import "./table.css";

export interface Column<Row> {
  title: ComponentChildren;
  note?: string;
  /** Left out on a phone. */
  roomy?: boolean;
  cell(row: Row, at: number): ComponentChildren;
  /** Small print that follows the cell, which is then in bold. */
  aside?(row: Row): ComponentChildren;
}

interface Props<Row> {
  caption: string;
  /** The first heads each row. */
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  nameOf?(row: Row): string;
  isMarked?(row: Row): boolean;
}

export function Table<Row>({ caption, columns, rows, nameOf, isMarked }: Props<Row>): JSX.Element {
  return (
    <table class="standings">
      <caption class="sr-only">{caption}</caption>
      <thead>
        <tr>
          {columns.map(({ title, note, roomy }, index) => (
            <th key={index} scope="col" class={roomy ? "roomy" : undefined}>
              <span>
                {title} {note && <span class="muted">{note}</span>}
              </span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, at) => (
          <tr key={at} data-entry={nameOf?.(row)} data-selected={isMarked?.(row)}>
            {columns.map(({ roomy, cell, aside }, index) => {
              const Cell = index === 0 ? "th" : "td";
              return (
                <Cell key={index} scope={index === 0 ? "row" : undefined} class={roomy ? "roomy" : undefined}>
                  {aside ? <strong>{cell(row, at)}</strong> : cell(row, at)}
                  {aside && " "}
                  {aside && <span class="muted">{aside(row)}</span>}
                </Cell>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
