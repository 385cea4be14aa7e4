import { InputError } from "../../engine/input-error";
import { clip, list } from "../../engine/words";
import { firstOf, type Row, type Sheet, titleOf } from "./sheet";

/** A column that a reader wants. `names` are the headers that it goes by, the likeliest first. */
export interface Role {
  role: string;
  needed: boolean;
  names: string[];
}

/** It goes by its own name, and then by each word of `others`. */
export function roleOf(role: string, needed: boolean, others: string): Role {
  return { role, needed, names: [role, ...others.split(" ")] };
}

/** By role, the header that the user picked. An empty one says that the file has no such column. */
export type Chosen = Partial<Record<string, string>>;

export interface Table {
  sheet: Sheet;
  /** The file, with the sheet or list if it has several. */
  title: string;
  columns: string[];
  /** The rows under the header. */
  rows(): Iterable<Row>;
  /** The first few of them. */
  sample: Row[];
  /** By role, the column that is read for it. */
  roles: Map<string, number>;
  /** Headers that are read, and that stand over a later column too. */
  doubled: string[];
}

/** A needed column was not found. A page can offer the table's columns to choose from. */
export class ColumnNeeded extends InputError {}

export const mostTitleRows = 30;
const sampleSize = 300;

/** "Task ID", "task_id" and "taskId" are one name. A note in brackets, such as a unit, is no part of it. */
export function plainName(header: string): string {
  return header
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=.)[([].*/s, "")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

const pathOf = (header: string): string[] => header.replace(/\.name$/, "").split(".");

/** A nested field goes by its last name, so `fields.issuetype.name` is "issuetype". */
export const lastName = (header: string): string => plainName(pathOf(header).at(-1) ?? "");

function match(headers: readonly string[], wanted: readonly Role[], chosen: Chosen): Map<string, number> {
  const whole = headers.map(plainName);
  const roles = new Map<string, number>();
  for (const { role } of wanted) {
    const name = chosen[role];
    if (!name) continue;
    const at = headers.includes(name) ? headers.indexOf(name) : whole.indexOf(plainName(name));
    if (at >= 0) roles.set(role, at);
  }
  // The deeper a field lies, the likelier that it describes something other than the row.
  const depths = headers.map((header) => pathOf(header).length);
  const tiers = [...new Set(depths)]
    .sort((a, b) => a - b)
    .map((depth) => headers.map((header, at) => (depths[at] === depth ? lastName(header) : "")));
  for (const { role, names } of wanted.filter(({ role }) => chosen[role] === undefined)) {
    const free = (at: number): boolean => at >= 0 && ![...roles.values()].includes(at);
    const at = [whole, ...tiers].flatMap((plain) => names.map((name) => plain.indexOf(name))).find(free);
    if (at !== undefined) roles.set(role, at);
  }
  return roles;
}

const filled = ({ cells }: Row): number => cells.filter(Boolean).length;

/** Finds the header, under any titles. */
function findTable(sheet: Sheet, wanted: readonly Role[], chosen: Chosen): Table {
  const title = titleOf(sheet);
  const top = firstOf(sheet.rows(), sampleSize);
  const candidates = top.slice(0, sheet.keyed ? 1 : mostTitleRows);
  const widths = candidates.map(filled).sort((a, b) => a - b);
  const usual = widths[Math.floor(widths.length / 2)] ?? 0;
  const firstFull = candidates.findIndex((row) => filled(row) >= usual);
  const worths = candidates.map(({ cells }, at) => {
    const named = Math.max(match(cells, wanted, chosen).size, match(cells, wanted, {}).size);
    // One familiar word proves nothing: a title or a message can be "Text".
    return named > 1 ? named : Number(at === firstFull);
  });
  const worth = Math.max(...worths);
  const [header = { line: 1, cells: [] }, ...below] = top.slice(worths.indexOf(worth));
  const recurs = (cell: string, column: number): boolean =>
    cell !== "" && below.some(({ cells }) => cells[column] === cell);
  const headless = !sheet.keyed && worth < 2 && header.cells.some(recurs);
  const columns = header.cells.map((cell, column) =>
    headless || cell === "" || header.cells.indexOf(cell) < column ? `column ${column + 1}` : cell,
  );
  // Files that were joined end to end repeat their header.
  const isData = ({ line, cells }: Row): boolean =>
    line >= header.line && (headless || header.cells.some((cell, column) => cell !== (cells[column] ?? "")));
  function* rows(): Generator<Row> {
    for (const row of sheet.rows()) {
      if (!isData(row)) continue;
      if (
        sheet.delimited &&
        row.cells.length > columns.length &&
        row.cells.findLastIndex(Boolean) >= columns.length
      )
        throw new InputError(
          `${title}:${row.line} This row has ${row.cells.length} cells, and line ${header.line} has ${columns.length}. Put quotes around a cell that holds the delimiter.`,
        );
      yield row;
    }
  }
  const stated =
    sheet.roles && Object.fromEntries(wanted.map(({ role }) => [role, sheet.roles?.[role] ?? ""]));
  const roles = match(columns, wanted, { ...stated, ...chosen });
  const doubled = columns.filter(
    (name, at) => [...roles.values()].includes(at) && header.cells.lastIndexOf(name) > at,
  );
  return { sheet, title, columns, rows, sample: top.filter(isData), roles, doubled };
}

/** The tables that are read from some files, and a sentence for each sheet, list or column that is left. */
export interface Found {
  tables: Table[];
  left: string[];
}

/**
 * Of each file, the sheet where most of the wanted columns stand, and any other that `belongs`
 * with it. `files` holds each file's sheets.
 */
export function findTables(
  files: readonly (readonly Sheet[])[],
  wanted: readonly Role[],
  chosen: Chosen,
  belongs: (table: Table, main: Table) => boolean,
): Found {
  const found: Found = { tables: [], left: [] };
  const worth = (table: Table): number =>
    Number(belongs(table, table)) * 100 + table.roles.size + table.sample.length / (sampleSize + 1);
  for (const sheets of files) {
    const tables = sheets.map((sheet) => findTable(sheet, wanted, chosen));
    const main = tables.reduce((best, next) => (worth(next) > worth(best) ? next : best));
    if (main.sample.length === 0)
      throw new InputError(`${main.title}: there is a header, and no row under it.`);
    const left = tables.filter(
      (table) => table !== main && !(table.sample.length > 0 && belongs(table, main)),
    );
    found.tables.push(...tables.filter((table) => !left.includes(table)));
    if (left.length > 0)
      found.left.push(
        `${main.sheet.file}: ${clip(list(left.map(({ sheet }) => `"${sheet.part}"`)), 300)} ${left.length > 1 ? "are" : "is"} left out, for want of rows like those in "${main.sheet.part}".`,
      );
  }
  for (const { title, doubled } of found.tables)
    for (const name of doubled)
      found.left.push(
        `${title}: several columns are headed "${clip(name, 40)}", and only the first is read.`,
      );
  return found;
}

export function missingRole({ roles }: Table, wanted: readonly Role[], chosen: Chosen): string | undefined {
  return wanted.find(({ role, needed }) => (needed || chosen[role]) && !roles.has(role))?.role;
}

export function requireColumns(table: Table, wanted: readonly Role[], chosen: Chosen): void {
  const role = missingRole(table, wanted, chosen);
  if (!role) return;
  const name = chosen[role];
  const cause = name ? `there is no column "${clip(name, 40)}"` : `no column is recognised as "${role}"`;
  throw new ColumnNeeded(
    `${table.title}: ${cause}. The columns are ${clip(list(table.columns.map((column) => `"${clip(column, 40)}"`)), 600)}.`,
  );
}

/** The header that is read for a role. Empty if there is none. */
export function columnOf({ roles, columns }: Table, role: string): string {
  return columns[roles.get(role) ?? -1] ?? "";
}

/** Gives the cell of a role in a row: empty if the table has no such column. */
export function cellsOf({ roles }: Table, role: string): (row: Row) => string {
  const column = roles.get(role);
  return column === undefined ? () => "" : ({ cells }) => cells[column] ?? "";
}

/** Gives each name the first spelling that was seen of it, so that "Refund" and "refund." are one. */
export function speller(): (name: string) => string {
  const first = new Map<string, string>();
  const met = new Map<string, string>();
  const spell = (name: string): string => {
    const tidy = name.normalize("NFC").replace(/\s+/g, " ");
    const key = tidy
      .normalize("NFKC")
      .toLowerCase()
      .replace(/(?<=\p{L})\.$/u, "");
    const known = first.get(key) ?? tidy;
    first.set(key, known);
    met.set(name, known);
    return known;
  };
  return (name) => met.get(name) ?? spell(name);
}
