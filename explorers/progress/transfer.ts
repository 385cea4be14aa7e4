import * as z from "zod/mini";
import { InputError } from "../../src/engine/input-error";
import { t } from "../../src/engine/language/messages";
import { checkInput, isObject, type Schema } from "../../src/engine/schema";
import { clip } from "../../src/engine/words";
import { readJsonText } from "../../src/importers/json";
import { read, storedKeys, write } from "../ui/state/storage";

const mostProgressMegabytes = 10;
const format = "who-decides-progress";
/** A model server's address belongs to this browser. An imported one could send a key elsewhere. */
const liveSettings = "draft:live-model";

const at = z.iso.datetime();
const Given = z.object({ chosen: z.array(z.string()), correct: z.boolean(), at });
const Saved = z.extend(Given, { first: z.optional(Given) });
const kinds = new Map<string, Schema<unknown>>([
  ["answer", Saved],
  ["review", z.object({ streak: z.int().check(z.nonnegative()), at })],
  ["lesson", z.string()],
  ["section", z.string()],
  ["draft", z.string()],
]);
const kindOf = (key: string): Schema<unknown> | undefined => kinds.get(key.split(":")[0] ?? "");
const ProgressFile = z.object({ version: z.literal(1), items: z.record(z.string(), z.unknown()) });

type Items = [key: string, value: unknown][];

export function refuseLarge(file: string, bytes: number, megabytes: number = mostProgressMegabytes): void {
  if (bytes > megabytes * 1024 * 1024)
    throw new InputError(t("{file}: the file is over the limit of {most} MB.", { file, most: megabytes }));
}

/** Corrupt items are left out, so that an export can always be imported. */
export function exportProgress(): string {
  const sound = (key: string): boolean =>
    key !== liveSettings && kindOf(key)?.safeParse(read(key)).success === true;
  const items = storedKeys()
    .filter(sound)
    .sort()
    .map((key) => [key, read(key)]);
  return `${JSON.stringify({ format, version: 1, items: Object.fromEntries(items) }, null, 2)}\n`;
}

function readItems(text: string, file: string): Items {
  const value = readJsonText(text, file);
  if (!isObject(value) || value.format !== format)
    throw new InputError(
      t("{file}: this is not a progress file. Choose one that the progress page exported.", { file }),
    );
  const { items } = checkInput(ProgressFile, value, `${file}: `);
  return Object.entries(items).map(([key, item]) => {
    const kind = kindOf(key);
    if (!kind)
      throw new InputError(
        t('{file}: "{key}" is not something that the course saves.', { file, key: clip(key, 60) }),
      );
    return [key, checkInput(kind, item, `${file}, in "${clip(key, 60)}": `)];
  });
}

/** `inReview` says that the question has been missed at some time. */
export type Answer = z.infer<typeof Saved> & { inReview: boolean };

/** The answers in an exported file, by name. Nothing is saved. */
export function answersIn(text: string, file: string): Map<string, Answer> {
  const items = new Map(readItems(text, file));
  const answers = new Map<string, Answer>();
  for (const [key, item] of items) {
    const name = /^answer:(.*)/s.exec(key)?.[1];
    if (name) answers.set(name, { ...Saved.parse(item), inReview: items.has(`review:${name}`) });
  }
  return answers;
}

/** Writes every item or none. Returns what they replaced. */
export function writeAll(items: Items): Items {
  const before: Items = [];
  for (const [key, value] of items) {
    const old = read(key);
    if (!write(key, value)) {
      for (const [written, item] of before) write(written, item);
      throw new InputError(t("This browser's storage is full or blocked."));
    }
    before.unshift([key, old]);
  }
  return before;
}

const timeOf = (item: unknown): number =>
  (isObject(item) && typeof item.at === "string" && Date.parse(item.at)) || 0;

const isPass = (key: string, item: unknown): number =>
  Number(key.startsWith("answer:exercise/") && isObject(item) && item.correct === true);

/** Of two answers the later stands, but an exercise's pass beats any try. A draft that this browser has is never replaced. */
export function importProgress(text: string, file: string): { answers: number; kept: number } {
  const items = readItems(text, file).filter(([key]) => key !== liveSettings);
  const yields = ([key, item]: Items[number]): boolean =>
    key.startsWith("draft:")
      ? (read(key) ?? item) !== item
      : (isPass(key, read(key)) - isPass(key, item) || timeOf(read(key)) - timeOf(item)) > 0;
  const taken = items.filter((item) => !yields(item));
  writeAll(taken);
  return {
    answers: taken.filter(([key]) => key.startsWith("answer:")).length,
    kept: items.length - taken.length,
  };
}
