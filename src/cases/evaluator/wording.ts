/** Spellings that a shopper would read as the same measure. */
const units: [RegExp, string][] = [
  [/\bcentimet(?:re|er)s?\b/g, "cm"],
  [/\bmillilit(?:re|er)s?\b/g, "ml"],
  [/\blit(?:re|er)s?\b/g, "l"],
  [/\bmet(?:re|er)s?\b/g, "m"],
  [/\bgrams?\b/g, "g"],
  [/(\d) (?:cm )?(?:x|by) (?=\d)/g, "$1 x "],
];

/** Lower-case words and numbers, so that "A 2-litre pot" and "a 2L pot" are the same. */
function wordsOf(text: string): string[] {
  const lower = text.toLowerCase().replaceAll("×", "x");
  const spaced = (lower.match(/\d+(?:\.\d+)?|\p{L}+/gu) ?? []).join(" ");
  return units.reduce((all, [unit, short]) => all.replace(unit, short), spaced).split(" ");
}

/** Whether the text has these words together and in order. The last may be a plural. */
export function holds(text: string, words: string): boolean {
  const [all, wanted] = [text, words].map((each) => ` ${wordsOf(each).join(" ")}`);
  return ["", "s", "es"].some((ending) => `${all} `.includes(`${wanted}${ending} `));
}

/** How many different words of a draft are not in its notes. */
export function ownWords(draft: string, notes: string): number {
  const given = new Set(wordsOf(notes));
  return new Set(wordsOf(draft).filter((word) => !given.has(word))).size;
}
