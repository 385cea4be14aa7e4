import { InputError } from "../../engine/input-error";
import { count, list } from "../../engine/words";
import { some, warningsAbout } from "../../measure/routers/diagnose";
import {
  crossValidation,
  type Labelled,
  mostMessages,
  requireLearnable,
  type Split,
} from "../../measure/routers/trial";
import {
  type Chosen,
  cellsOf,
  columnOf,
  type Found,
  findTables,
  type Role,
  requireColumns,
  roleOf,
  speller,
  type Table,
} from "./columns";
import { firstOf, type Sheet } from "./sheet";

export const messageRoles: Role[] = [
  roleOf(
    "text",
    true,
    "message body utterance query question sentence input prompt content description ticket summary comment subject title texto mensaje nachricht texte 文本 内容 消息 问题",
  ),
  roleOf(
    "label",
    true,
    "intent category class route path topic target queue tag type issuetype expected output etiqueta kategorie catégorie 标签 类别 分类 意图",
  ),
];

/** Of two unfamiliar columns, the one whose cells vary more holds the messages. */
function guessColumns(table: Table, chosen: Chosen): void {
  const rows = table.roles.size < messageRoles.length ? firstOf(table.rows(), mostMessages) : [];
  const kinds = table.columns.map(
    (_name, column) => new Set(rows.map(({ cells }) => cells[column]?.toLowerCase() ?? "")),
  );
  const used = kinds.flatMap((values, column) => (values.size === 1 && values.has("") ? [] : column));
  if (used.length !== 2) return;
  const free = used
    .sort((a, b) => (kinds[b]?.size ?? 0) - (kinds[a]?.size ?? 0))
    .filter((column) => ![...table.roles.values()].includes(column));
  for (const { role } of messageRoles) {
    const column = table.roles.has(role) || chosen[role] ? undefined : free.shift();
    if (column !== undefined) table.roles.set(role, column);
  }
}

/** Messages to be read, and the columns that were asked for. */
export interface Messages extends Found {
  chosen: Chosen;
}

/** Every sheet and list with the columns of its file's main one. `files` holds each file's sheets. */
export function findMessages(files: readonly (readonly Sheet[])[], chosen: Chosen = {}): Messages {
  const found = findTables(files, messageRoles, chosen, (table, main) =>
    main.roles.size === messageRoles.length
      ? messageRoles.every(
          ({ role }) => columnOf(table, role).toLowerCase() === columnOf(main, role).toLowerCase(),
        )
      : table !== main && table.columns.join() === main.columns.join(),
  );
  for (const table of found.tables) guessColumns(table, chosen);
  return { ...found, chosen };
}

/** Test files may have other headers. They take the training files' choice only where they have that column. */
export function findTestMessages(
  files: readonly (readonly Sheet[])[],
  ofTraining: Chosen,
  own: Chosen = {},
): Messages {
  const shared = Object.entries(ofTraining).filter(([role, name]) =>
    findMessages(files, { [role]: name }).tables.every(({ roles }) => roles.has(role)),
  );
  return findMessages(files, { ...Object.fromEntries(shared), ...own });
}

function readTable(
  table: Table,
  spell: (label: string) => string,
  source?: string,
): { messages: Labelled[]; warnings: string[] } {
  const { title } = table;
  if (table.roles.get("text") === table.roles.get("label"))
    throw new InputError(`${title}: the text and the label must be two different columns.`);
  const [textOf, labelOf] = [cellsOf(table, "text"), cellsOf(table, "label")];
  const all = firstOf(table.rows(), mostMessages + 1).map((row) => ({
    line: row.line,
    ...(source && { source }),
    text: textOf(row),
    label: spell(labelOf(row)),
  }));
  if (all.length > mostMessages)
    throw new InputError(`${title}: there are too many rows: the limit is ${mostMessages}.`);
  const warnings = (["label", "text"] as const).flatMap((part) => {
    const lines = all.flatMap((message) => (message[part] === "" ? message.line : []));
    if (lines.length === all.length) throw new InputError(`${title}: every ${part} is blank.`);
    return lines.length === 0
      ? []
      : `${title}: ${count(lines.length, `row has a blank ${part}, and is`, `rows have a blank ${part}, and are`)} left out: ${lines.length > 1 ? "lines" : "line"} ${some(lines)}.`;
  });
  const messages = all.filter(({ text, label }) => text !== "" && label !== "");
  if (messages.length === 0) throw new InputError(`${title}: no row has both a text and a label.`);
  return { messages, warnings: [...(table.sheet.notes ?? []), ...warnings] };
}

export function requireMessageColumns(found: Messages): Messages {
  for (const table of found.tables) requireColumns(table, messageRoles, found.chosen);
  return found;
}

export function readMessages(
  found: Messages,
  spell: (label: string) => string = speller(),
): { messages: Labelled[]; warnings: string[] } {
  const { tables, left } = requireMessageColumns(found);
  const titles = tables.map(({ title }) => title);
  const read = tables.map((table, at) => {
    const twin = titles.indexOf(table.title) < at ? ` #${at + 1}` : "";
    return readTable(table, spell, tables.length > 1 ? table.title + twin : undefined);
  });
  const messages = read.flatMap((each) => each.messages);
  if (messages.length > mostMessages)
    throw new InputError(
      `${some(titles)} hold ${messages.length} messages, and the limit is ${mostMessages}.`,
    );
  return { messages, warnings: [...left, ...read.flatMap((each) => each.warnings)] };
}

export interface Prepared {
  splits: Split[];
  warnings: string[];
}

/** With no `test`, the messages are cross-validated. `limit` keeps the scoring to the first of them. */
export function prepareMessages(train: Messages, test: Messages | null, limit?: number): Prepared {
  const spell = speller();
  const learnt = readMessages(train, spell);
  const held = test && readMessages(test, spell);
  requireLearnable(learnt.messages, list(train.tables.map(({ title }) => title)));
  const scored = new Set((held ?? learnt).messages.slice(0, limit));
  const splits = held ? [{ train: learnt.messages, test: held.messages }] : crossValidation(learnt.messages);
  return {
    splits: splits
      .map((split) => ({ ...split, test: split.test.filter((message) => scored.has(message)) }))
      .filter((split) => split.test.length > 0),
    warnings: [
      ...learnt.warnings,
      ...(held?.warnings ?? []),
      ...warningsAbout(learnt.messages, held?.messages),
    ],
  };
}
