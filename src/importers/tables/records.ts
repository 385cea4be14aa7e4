import { InputError } from "../../engine/input-error";
import { isObject } from "../../engine/schema";
import { readJsonText } from "../json";
import { refuseDeepNesting } from "../nesting";
import { tryJson } from "../try-json";
import { countLines, mostColumns, type Row, type Sheet } from "./sheet";

export interface Entry {
  /** Its line, or its place in its list. */
  line: number;
  value: unknown;
}

/** JSON Lines, or one JSON value. */
export interface JsonFile {
  file: string;
  /** The first line, the first item of a list, or the one object. */
  first: unknown;
  /** Every line, every item of a list, or the one object. */
  entries(): Iterable<Entry>;
  lines: number;
}

export function numbered(values: readonly unknown[]): Entry[] {
  return values.map((value, index) => ({ line: index + 1, value }));
}

/** Python writes NaN and Infinity into its JSON. Here they stand for no value. */
export function readJson(json: string, file: string, line: number = 1): unknown {
  return (
    tryJson(json) ??
    tryJson(json.replace(/("[^"\\]*(?:\\.[^"\\]*)*")|NaN|-?Infinity/g, (_all, text) => text ?? "null")) ??
    // The blank lines put a fault at its place in the file.
    readJsonText("\n".repeat(line - 1) + json, file)
  );
}

export function openJson(text: string, file: string): JsonFile {
  refuseDeepNesting(text, file);
  function* entries(): Generator<Entry> {
    for (let start = 0, line = 1; start < text.length; line += 1) {
      const end = text.indexOf("\n", start) + 1 || text.length;
      const json = text.slice(start, end).trimEnd();
      if (json) yield { line, value: readJson(json, file, line) };
      start = end;
    }
  }
  // A whole object on the first line, and another after it.
  if (/^\s*\{[^\n]*\}[ \t]*\n\s*\{/.test(text)) {
    const [first] = entries();
    return { file, first: first?.value, entries, lines: countLines(text) };
  }
  const whole = readJson(text, file);
  const values: unknown[] = Array.isArray(whole) ? whole : [whole];
  return { file, first: values[0], entries: () => numbered(values), lines: values.length };
}

/** A sheet for each list of objects. A harness often wraps its lists in an object, beside its settings. */
export function listsIn({ file, first, entries, lines }: JsonFile): Sheet[] {
  const within = (value: unknown, path: string[]): { path: string[]; items: unknown[] }[] => {
    if (Array.isArray(value)) return isObject(value[0]) ? [{ path, items: value }] : [];
    return isObject(value)
      ? Object.entries(value).flatMap(([key, inner]) => within(inner, [...path, key]))
      : [];
  };
  const lists = lines === 1 ? within(first, []) : [];
  if (lists.length === 0) return [recordSheet(file, entries)];
  return lists.map(({ path, items }) => ({
    ...recordSheet(file, () => numbered(items)),
    part: lists.length > 1 ? path.join(".") : undefined,
  }));
}

/** A row for each object. A nested field is named by its path, as in `usage.cost`. */
export function recordSheet(file: string, entries: () => Iterable<Entry>): Sheet {
  const columns = new Map<string, number>();
  const walk = (record: Record<string, unknown>, prefix: string, cells?: string[]): void => {
    for (const key in record) {
      const [name, cell] = [prefix + key, record[key]];
      if (isObject(cell)) walk(cell, `${name}.`, cells);
      else if (cells)
        cells[columns.get(name) ?? 0] = Array.isArray(cell)
          ? JSON.stringify(cell)
          : String(cell ?? "").trim();
      else if (!columns.has(name)) columns.set(name, columns.size);
    }
  };
  let lines = 0;
  for (const { line, value } of entries()) {
    if (!isObject(value)) throw new InputError(`${file}:${line} Each row must be a JSON object.`);
    walk(value, "");
    if (columns.size > mostColumns)
      throw new InputError(`${file}:${line} The rows have over ${mostColumns} fields, which is the limit.`);
    lines = line;
  }
  function* rows(): Generator<Row> {
    if (columns.size > 0) yield { line: 0, cells: [...columns.keys()] };
    for (const { line, value } of entries()) {
      const cells = Array<string>(columns.size).fill("");
      if (isObject(value)) walk(value, "", cells);
      if (cells.some(Boolean)) yield { line, cells };
    }
  }
  return { file, keyed: true, lines, rows };
}
