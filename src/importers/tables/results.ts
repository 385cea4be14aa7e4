import { groupBy } from "../../engine/collections";
import { InputError } from "../../engine/input-error";
import { clip, list } from "../../engine/words";
import { type Report, type ReportOptions, refuseManyDesigns, reportOnTally } from "../../measure/report";
import { type DesignRuns, Tally } from "../../measure/tally";
import { costNames, costReader } from "./amounts";
import {
  type Chosen,
  cellsOf,
  columnOf,
  type Found,
  findTables,
  missingRole,
  type Role,
  requireColumns,
  roleOf,
  speller,
  type Table,
} from "./columns";
import { designNames, findDesignColumns } from "./design-columns";
import { RunLines } from "./run-lines";
import type { Row, Sheet } from "./sheet";
import { readVerdict } from "./verdicts";

export const resultRoles: Role[] = [
  roleOf(
    "task",
    true,
    "taskid instanceid sampleid docid questionid caseid exampleid testid id case test testcase item ticket question input",
  ),
  { role: "design", needed: false, names: designNames },
  roleOf(
    "correct",
    true,
    "iscorrect pass passed success resolved right reward score acc accuracy exactmatch result grade",
  ),
  roleOf("trial", false, "repeat repetition rep epoch attempt seed run"),
  roleOf("slice", false, "category group subset tag"),
  { role: "cost", needed: false, names: [...costNames, "usd", "dollars", "cents"] },
];

/** Every sheet and list that holds runs. `files` holds each file's sheets. */
export function findResults(files: readonly (readonly Sheet[])[], chosen: Chosen = {}): Found {
  return findTables(files, resultRoles, chosen, (table) => {
    const verdicts = table.sample.map(cellsOf(table, "correct")).filter((cell) => readVerdict(cell) !== null);
    return !missingRole(table, resultRoles, chosen) && 2 * verdicts.length >= table.sample.length;
  });
}

/** One design's runs in one table. */
interface Batch {
  runs: DesignRuns;
  /** What tells its table from the others. */
  source: string;
  lines: RunLines;
}

interface Reading {
  tally: Tally;
  chosen: Chosen;
  notes: Set<string>;
  spell(name: string): string;
}

function designNamer(table: Table, unnamed: string, { chosen, notes, spell }: Reading): (row: Row) => string {
  const { naming, varying } = findDesignColumns(table);
  const headers = (columns: number[]): string => list(columns.map((column) => `"${table.columns[column]}"`));
  // A chosen column is the whole design.
  const columns = chosen.design === undefined ? naming : naming.slice(0, Number(chosen.design !== ""));
  const pooled = [...naming.slice(columns.length), ...varying];
  if (pooled.length > 0)
    notes.add(`${table.title}: ${headers(pooled)} varies within a design, and its rows count together.`);
  if (columns.length === 0)
    notes.add(`${table.title}: no column is read as the design, so its rows count as one.`);
  const [main = -1, ...settings] = columns;
  if (settings.length === 0) return ({ cells }) => spell(cells[main] || unnamed);
  notes.add(`${table.title}: a design is named by ${headers(columns)} together.`);
  return ({ cells }) => spell(columns.flatMap((column) => cells[column] || []).join(" / ") || unnamed);
}

/** A row that cannot be read is an error, since leaving it out would move a score. */
function readRuns(table: Table, source: string, reading: Reading, onLine: (line: number) => void): Batch[] {
  const { title, roles } = table;
  const { tally, notes } = reading;
  const filledCells = (role: string): ((row: Row) => string) => {
    const cellOf = cellsOf(table, role);
    return (row) => {
      const cell = cellOf(row);
      if (cell !== "" || !roles.has(role)) return cell;
      throw new InputError(
        `${title}:${row.line} The cell under "${columnOf(table, role)}" is blank. Fill it in, or delete the row.`,
      );
    };
  };
  const [taskOf, verdictOf, requireDesign] = [
    filledCells("task"),
    filledCells("correct"),
    filledCells("design"),
  ];
  const [trialOf, sliceOf, spellSlice] = [cellsOf(table, "trial"), cellsOf(table, "slice"), speller()];
  const [designOf, costOf] = [designNamer(table, source, reading), costReader(table, notes)];
  const batches = new Map<string, Batch>();
  let repeated = false;
  for (const row of table.rows()) {
    if (row.line % 4096 === 0) onLine(row.line);
    requireDesign(row);
    const task = tally.taskOf(taskOf(row));
    const design = designOf(row);
    const trial = trialOf(row);
    const correct = readVerdict(verdictOf(row));
    if (correct === null)
      throw new InputError(
        `${title}:${row.line} "${clip(verdictOf(row), 40)}" does not say whether the run was right. Write 1 or 0, true or false, or pass or fail.`,
      );
    let batch = batches.get(design);
    if (!batch) {
      batch = { runs: tally.addDesign(design), source, lines: new RunLines() };
      refuseManyDesigns(batches.set(design, batch).size);
    }
    const earlier = batch.lines.claim(task, trial, row.line);
    if (earlier && trial !== "")
      throw new InputError(
        `${title}:${row.line} Trial ${clip(trial, 20)} of ${clip(design, 40)} on task ${clip(taskOf(row), 40)} is already on line ${earlier}.${roles.has("design") ? "" : " No column is read as the design."}`,
      );
    if (earlier && !repeated) {
      repeated = true;
      notes.add(
        `${title}: lines ${earlier} and ${row.line} have the same task and design, and no trial. All such rows are read as repeats.`,
      );
    }
    batch.runs.add(task, correct, costOf(row), spellSlice(sliceOf(row)) || null);
  }
  return [...batches.values()];
}

/** One name in several tables is one design, unless they hold the same run: then they are versions of it. */
function joinBatches(name: string, [first, ...others]: readonly Batch[], notes: Set<string>): DesignRuns[] {
  if (!first || others.length === 0) return first ? [first.runs] : [];
  const all = [first, ...others];
  const sources = clip(list(all.map(({ source }) => source)), 300);
  const clash = all.some(({ lines }, at) =>
    all.slice(0, at).some((earlier) => lines.overlaps(earlier.lines)),
  );
  if (!clash) {
    notes.add(`The runs of ${name} in ${sources} count together.`);
    for (const { runs } of others) first.runs.absorb(runs);
    return [first.runs];
  }
  notes.add(
    `${name} has the same tasks in ${sources}, so each counts as a design of its own. If they are repeats, give each its own trial.`,
  );
  for (const { runs, source } of all) runs.name = `${name} (${source})`;
  return all.map(({ runs }) => runs);
}

/** The shortest names that tell the tables apart. */
function sourceNames(tables: readonly Table[]): string[] {
  if (tables.length === 1) return ["all rows"];
  const stem = (path: string): string => path.replace(/^.*[\\/]|\.\w+$/g, "");
  const short = tables.map(({ sheet }) => sheet.part ?? stem(sheet.file));
  const full = tables.map(({ title }) => title);
  return (
    [short, full].find((names) => new Set(names).size === names.length) ??
    full.map((title, at) => `${title} #${at + 1}`)
  );
}

export interface Results {
  tally: Tally;
  report: Report;
}

/** The statistics of results tables. */
export function reportOn(
  { tables, left }: Found,
  chosen: Chosen = {},
  { baseline, onProgress }: ReportOptions = {},
): Results {
  for (const table of tables) requireColumns(table, resultRoles, chosen);
  const [tally, notes] = [new Tally(), new Set(left)];
  const reading = { tally, chosen, notes, spell: speller() };
  const sources = sourceNames(tables);
  const batches = tables.flatMap((table, at) =>
    readRuns(table, sources[at] ?? "", reading, (line) =>
      onProgress?.((0.8 * (at + line / table.sheet.lines)) / tables.length),
    ),
  );
  tally.designs = [...groupBy(batches, ({ runs }) => runs.name)].flatMap((named) =>
    joinBatches(...named, notes),
  );
  const report = reportOnTally(tally, { baseline, onProgress: (share) => onProgress?.(0.8 + 0.2 * share) });
  const ofSheets = tables.flatMap(({ sheet }) => [...(sheet.notes ?? [])]);
  return { tally, report: { ...report, warnings: [...ofSheets, ...notes, ...report.warnings] } };
}
