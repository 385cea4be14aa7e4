import Papa from "papaparse";
import { InputError } from "../../engine/input-error";
import type { Cells } from "../../measure/report";
import { countLines, holdsCells, type Row, type Sheet } from "./sheet";

const delimiters = ["\t", ";", ",", "|"];
const pieceSize = 1 << 14;

/** The delimiter that cuts the greatest share of the first rows into the same number of cells. */
function guessDelimiter(text: string): string {
  const stated = /^"?sep=(.)"?\n/i.exec(text)?.[1];
  const fit = (delimiter: string): number => {
    const { data } = Papa.parse<string[]>(text.slice(0, 200_000), {
      delimiter,
      preview: 60,
      skipEmptyLines: true,
    });
    // A wrong delimiter cuts through quoted cells, and leaves their opening or closing quotes behind.
    const whole = data.filter(
      (cells) => !cells.some((cell) => /^[^"]*[\t;,|]"[^"]*$|^[^"]*"([\t;,|][^"]*)?$/.test(cell)),
    );
    const widths = (whole.length > 0 ? whole : data).map(({ length }) => length).filter((width) => width > 1);
    const alike = Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
    // The one more keeps a wrong delimiter from winning with a single row that swallows the file.
    return alike / (data.length + 1);
  };
  const fits = delimiters.map(fit);
  return stated ?? delimiters[fits.indexOf(Math.max(...fits))] ?? ",";
}

interface Parsed extends Row {
  lines: number;
  badQuote: boolean;
}

/** A piece at a time, so that memory does not grow with the number of rows. */
function* parse(text: string, delimiter: string, quoted: boolean): Generator<Parsed[]> {
  const parser = new Papa.Parser({ delimiter, newline: "\n", fastMode: !quoted });
  let line = 1;
  for (let start = 0, size = pieceSize; start < text.length; ) {
    const last = start + size >= text.length;
    const piece = text.slice(start, start + size);
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(piece, 0, !last);
    const [bad, hasQuotes] = [errors[0]?.row, piece.includes('"')];
    yield data.map((cells, index) => {
      const lines = hasQuotes ? cells.reduce((sum, cell) => sum + countLines(cell) - 1, 1) : 1;
      line += lines;
      return { line: line - lines, cells, lines, badQuote: index === bad };
    });
    if (last) return;
    start += meta.cursor;
    size = data.length > 0 ? pieceSize : 2 * size;
  }
}

/** True if each line of this row is a whole row by itself, as when two stray quotes have met. */
function swallowsRows({ cells, lines }: Parsed, delimiter: string): boolean {
  if (lines === 1) return false;
  const widths = cells
    .join(delimiter)
    .split("\n")
    .map((line) => line.split(delimiter).length);
  return cells.length > 1 && widths.every((width) => width === cells.length);
}

/** Tab-separated files often quote nothing, so a quote that opens a cell is only a character. */
function quotesNothing(text: string): boolean {
  if (!text.includes('"')) return false;
  for (const rows of parse(text, "\t", true))
    if (rows.some((row) => row.badQuote || swallowsRows(row, "\t"))) return true;
  return false;
}

export function readDelimited(text: string, file: string): Sheet {
  const delimiter = guessDelimiter(text);
  // People who type a table put a space before a quoted cell, which would hide its quote.
  const spaced = new RegExp(`("[^"]*")|(?<=[${delimiter.replace(/[\\\]^]/, "\\$&")}]) +(?=")`, "g");
  const tidy = text.includes(`${delimiter} "`) ? text.replace(spaced, "$1") : text;
  const quoted = delimiter !== "\t" || !quotesNothing(tidy);
  const notes = new Set<string>();
  const keep = (row: Parsed): boolean => {
    const { line, cells, lines } = row;
    if (row.badQuote)
      throw new InputError(
        `${file}:${line} A quoted cell in this row is not closed where it should be. Inside quotes, write a quote as "".`,
      );
    if (swallowsRows(row, delimiter) && cells.length > 2 && notes.size === 0)
      notes.add(
        `${file}: lines ${line} to ${line + lines - 1} are read as one row, because a quote opens in the first and closes in the last. Each looks like a row of its own: if so, remove the stray quotes.`,
      );
    for (let at = 0; at < cells.length; at += 1) cells[at] = cells[at]?.trim() ?? "";
    return holdsCells(row, file) && (line > 1 || !/^sep=/i.test(cells[0] ?? ""));
  };
  function* rows(): Generator<Row> {
    for (const piece of parse(quoted ? tidy : text, delimiter, quoted))
      for (const row of piece) if (keep(row)) yield row;
  }
  return { file, rows, lines: countLines(text), delimited: true, notes };
}

/** CSV for a spreadsheet: with a BOM, so that it reads as UTF-8, and with no cell that could run as a formula. */
export function writeCsv(rows: Cells[]): string {
  // Right and wrong are 1 and 0, so that a column of them can be summed.
  const plain = (cell: unknown): unknown => (typeof cell === "boolean" ? Number(cell) : cell);
  const lines = [Object.keys(rows[0] ?? {}), ...rows.map((row) => Object.values(row).map(plain))];
  return `\uFEFF${Papa.unparse(lines, { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}
