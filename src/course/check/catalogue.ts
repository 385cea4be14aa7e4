import { basename } from "node:path";
import { messageId } from "../../engine/language/catalogue";
import { formatOf } from "../../engine/language/messages";
import { readPattern } from "../../engine/language/retell";
import { clip, list } from "../../engine/words";
import { placesIn } from "../../importers/yaml";
import { catalogueFiles } from "../../project/catalogues";
import { readText, shown } from "../../project/files";
import { filesOf, type SourceMessage } from "../translations/source-messages";
import { type Problem, placeOf, problemsIn } from "./problem";

export interface Entry {
  path: string;
  english: string;
  translation: string;
  /** Finding a place takes a second reading of the file, so it waits to be asked. */
  says(message: string, warning?: true): Problem[];
}

/** One with an empty translation is a starting point, and counts as missing. */
export function entriesOf(language: string, kind: "messages" | "retold"): Entry[] {
  return catalogueFiles(language, kind).flatMap(({ path, entries }) => {
    let at: ReturnType<typeof placesIn> | undefined;
    return Object.entries(entries)
      .filter(([, translation]) => translation !== "")
      .map(
        ([english, translation]): Entry => ({
          path,
          english,
          translation,
          says(message, warning) {
            at ??= placesIn(readText(path), shown(path));
            return problemsIn(`${at(english)} ${message}`, placeOf(shown(path))).map((each) => ({
              ...each,
              warning,
            }));
          },
        }),
      );
  });
}

const quoted = (english: string): string => JSON.stringify(clip(english, 70));

type Elements = ReturnType<ReturnType<typeof formatOf>["getAst"]>;

/** A tag's name is in angle brackets. Null if the message is not valid. */
function placeholdersOf(message: string, ignoreTag: boolean): string[] | null {
  const namesIn = (elements: Elements): string[] =>
    elements.flatMap((each) => {
      if ("children" in each) return [`<${each.value}>`, ...namesIn(each.children)];
      const within =
        "options" in each ? Object.values(each.options).flatMap(({ value }) => namesIn(value)) : [];
      // Plain text is of type 0, and a plural's # has no value.
      return "value" in each && each.type !== 0 ? [`{${each.value}}`, ...within] : [];
    });
  try {
    return [...new Set(namesIn(formatOf(message, "en", ignoreTag).getAst()))].sort();
  } catch {
    return null;
  }
}

/** A pattern may match a part that its translation has no need of, and so `mayDrop` it. */
function misfit(entry: Entry, wanted: string[] | null, mayDrop: boolean = false): Problem[] {
  // English that is not ICU is shown with no values, and so is never parsed.
  if (!wanted) return [];
  const found = placeholdersOf(entry.translation, !wanted.some((name) => name.startsWith("<")));
  if (!found)
    return entry.says(
      "This translation is not in ICU's message syntax. Close each brace and tag, and give each plural an other.",
    );
  const named = (names: string[]): string => list(names) || "no placeholder";
  return found.every((name) => wanted.includes(name)) && (mayDrop || found.length === wanted.length)
    ? []
    : entry.says(`The English has ${named(wanted)}, and this translation has ${named(found)}.`);
}

function clashes(entries: readonly Entry[]): Problem[] {
  const first = new Map<string, Entry>();
  return entries.flatMap((entry) => {
    const earlier = first.get(entry.english) ?? entry;
    first.set(entry.english, earlier);
    if (earlier.translation === entry.translation) return [];
    const [{ file, line } = placeOf("")] = earlier.says("");
    return entry.says(`${quoted(entry.english)} has another translation at ${file}:${line}. Keep one.`);
  });
}

/** The catalogue knows a message by a short hash. */
export function sharedIds(messages: readonly SourceMessage[]): Problem[] {
  const byId = new Map<string, SourceMessage>();
  return messages.flatMap(({ english, ...place }) => {
    const other = byId.get(messageId(english));
    byId.set(messageId(english), { english, ...place });
    return other
      ? {
          ...place,
          message: `This message has the id of the one at ${other.file}:${other.line}. Reword one.`,
        }
      : [];
  });
}

export function checkMessages(language: string, inSource: readonly SourceMessage[]): Problem[] {
  const entries = entriesOf(language, "messages");
  const [translated, used] = [entries, inSource].map((all) => new Set(all.map(({ english }) => english)));
  return [
    ...clashes(entries),
    ...entries.flatMap((entry) =>
      used?.has(entry.english)
        ? misfit(entry, placeholdersOf(entry.english, false) ?? placeholdersOf(entry.english, true))
        : entry.says(
            `The source no longer says ${quoted(entry.english)}. Reword this to follow it, or remove it.`,
            true,
          ),
    ),
    ...inSource
      .filter(({ english }) => !translated?.has(english))
      .map(
        ({ english, ...place }): Problem => ({
          ...place,
          message: `${quoted(english)} has no translation in content/${language}/messages.`,
          warning: true,
        }),
      ),
  ];
}

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[a-z]+/g) ?? [];

/** Every word of the code and the English data, from which all retold text is made. */
export function sourceWords(languages: readonly string[]): Set<string> {
  const files = filesOf(["src", "explorers", "content"], /\.(tsx?|astro|ya?ml)$/).filter(
    (path) => !languages.some((language) => path.replaceAll("\\", "/").includes(`/content/${language}/`)),
  );
  return new Set(files.flatMap((path) => wordsIn(readText(path).replace(/\\[nt]/g, " "))));
}

/** Such text is put together from parts, so only a word that stands nowhere at all shows that a pattern is dead. */
function lostWord(english: string, known: ReadonlySet<string>): string | undefined {
  const fixed = readPattern(english)
    .pieces.join(" ")
    .replace(/\w*\[[^[\]]*\|[^[\]]*\]\w*/g, " ");
  return wordsIn(fixed).find((word) => !known.has(word) && !known.has(word.replace(/s$/, "")));
}

export function checkPatterns(
  language: string,
  ofOthers: readonly Entry[],
  known: ReadonlySet<string>,
): Problem[] {
  const entries = entriesOf(language, "retold");
  const own = new Set(entries.map(({ english }) => english));
  return [
    ...clashes(entries),
    ...entries.flatMap((entry) => {
      const names = [...new Set(readPattern(entry.english).names)].map((name) => `{${name}}`).sort();
      const lost = basename(entry.path) !== "libraries.yaml" && lostWord(entry.english, known);
      return [
        ...misfit(entry, names.length > 0 ? names : null, true),
        ...(lost
          ? entry.says(`The word "${lost}" is nowhere in the source, so this pattern fits nothing.`, true)
          : []),
      ];
    }),
    ...ofOthers
      .filter(({ english }) => !own.has(english))
      .flatMap((entry) =>
        entry.says(`${quoted(entry.english)} has no translation in content/${language}/retold.`, true),
      ),
  ];
}
