/** Finds whole words, with a hyphen or without and singular or plural: "30 days" finds "30-day". */
export function mentions(text: string, words: string): boolean {
  const escaped = words.trim().replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  const loose = escaped.replace(/[ -]/g, "[ -]").replace(/s$/, "");
  return (
    loose !== "" && new RegExp(`(?<![\\w-])${loose}s?(?!\\w|[.,:]\\d)`, "i").test(text)
  );
}

const numberWord =
  "(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty|thirty|forty|fifty|sixty|eighty|ninety|hundred|[a-z]+teen)";
const number = `(?:\\$?\\d+(?:[.,:]\\d+)*|(?:a )?${numberWord}(?:[ -]${numberWord})?)`;
const time = "(?:minute|hour|day|week|fortnight|month|year)";
const unit = `(?:(?:${time}|dollar|point|kilo|mile|metre)s?|per cent|[ap]m|o'clock|kg|cm)`;
const figure = new RegExp(
  `(?<![\\w-])(?:${number}(?:%|[ -]${unit})?|(?:half )?an? ${time}|noon|midday)(?: and a half)?(?!\\w)`,
  "gi",
);

/** Every sum, time and measure in a text, as it is written there. */
export function figuresIn(text: string): string[] {
  return [...new Set(text.match(figure))];
}

/** The text with the new value in place of one figure. "A 30-day window" keeps its hyphen. */
export function swap(text: string, old: string, to: string): string {
  const now = new RegExp(`-${unit}$`).test(old) ? to.replace(/ (\w+?)s?$/, "-$1") : to;
  return text.replace(figure, (each) => (each === old ? now : each));
}
