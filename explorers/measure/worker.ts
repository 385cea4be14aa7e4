import { InputError } from "../../src/engine/input-error";
import {
  type Chosen,
  columnOf,
  type Found,
  missingRole,
  type Role,
  requireColumns,
} from "../../src/importers/tables/columns";
import { resultFormats } from "../../src/importers/tables/formats";
import {
  findMessages,
  findTestMessages,
  messageRoles,
  prepareMessages,
} from "../../src/importers/tables/messages";
import { findResults, reportOn, resultRoles } from "../../src/importers/tables/results";
import type { Sheet } from "../../src/importers/tables/sheet";
import { readSheets, refuseLargeTable } from "../../src/importers/tables/table";
import { type Report, report } from "../../src/measure/report";
import { resultRows, type Split, type Trial, tryRouters } from "../../src/measure/routers/trial";
import { readFileBytes } from "../ui/read-file";
import { serve } from "../ui/worker/serve";

/** What the page asks of its worker. */
export interface Job {
  kind: "messages" | "results";
  files: File[];
  chosen: Chosen;
  /** Messages to score on. Without them, `files` are cross-validated. */
  tests: File[];
  testChosen: Chosen;
}

/** What is read, and which column for what, so that the reader can choose otherwise. */
export interface Reading {
  titles: string[];
  columns: string[];
  roles: { role: string; needed: boolean; column: string }[];
}

export interface Measured extends Trial {
  splits: Split[];
  warnings: string[];
  report: Report;
}

export interface News {
  reading?: Reading;
  testReading?: Reading;
  report?: Report;
  measured?: Measured;
}

/** Of several files, one that cannot be used is named and left, so long as another can be. */
async function open<T extends Found>(
  files: readonly File[],
  kind: Job["kind"],
  find: (sheets: Sheet[][]) => T,
): Promise<T> {
  const [opened, usable]: [Sheet[][], Sheet[][]] = [[], []];
  const faults: string[] = [];
  for (const file of files)
    try {
      refuseLargeTable(file.size, file.name);
      const sheets = await readSheets(
        await readFileBytes(file),
        file.name,
        kind === "results" ? resultFormats : [],
      );
      opened.push(sheets);
      for (const table of find([sheets]).tables) requireColumns(table, rolesOf(kind), {});
      usable.push(sheets);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error.message);
    }
  if (opened.length === 0) throw new InputError(faults.join(" "));
  // With none usable, the reader is offered the columns to choose from.
  const found = find(usable.length > 0 ? usable : opened);
  return { ...found, left: [...faults.map((fault) => `Left out: ${fault}`), ...found.left] };
}

const rolesOf = (kind: Job["kind"]): Role[] => (kind === "results" ? resultRoles : messageRoles);

function readingOf({ tables }: Found, roles: readonly Role[]): Reading {
  const table = tables.find((each) => missingRole(each, roles, {})) ?? tables[0];
  return {
    titles: tables.map(({ title }) => title),
    columns: table?.columns ?? [],
    roles: roles.map(({ role, needed }) => ({ role, needed, column: table ? columnOf(table, role) : "" })),
  };
}

serve<Job, News>(async ({ kind, files, chosen, tests, testChosen }, { tell, onProgress }) => {
  if (kind === "results") {
    const found = await open(files, kind, (sheets) => findResults(sheets, chosen));
    tell({ reading: readingOf(found, resultRoles) });
    return tell({ report: reportOn(found, chosen, { onProgress }).report });
  }
  const train = await open(files, kind, (sheets) => findMessages(sheets, chosen));
  tell({ reading: readingOf(train, messageRoles) });
  const test =
    tests.length > 0
      ? await open(tests, kind, (sheets) => findTestMessages(sheets, chosen, testChosen))
      : null;
  if (test) tell({ testReading: readingOf(test, messageRoles) });
  const prepared = prepareMessages(train, test);
  const trial = tryRouters(prepared.splits, { now: () => performance.now(), onProgress });
  tell({ measured: { ...prepared, ...trial, report: report(resultRows(trial.routed)) } });
});
