import type { Keywords, Path } from "./content";
import type { OrderList } from "./tools";

/** Lower case, with no accents or apostrophes: "Está" gives "esta" and "hasn't" gives "hasnt". */
export function wordsOf(text: string): string[] {
  const plain = text
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

const spaced = (text: string): string => ` ${wordsOf(text).join(" ")} `;

/** Every ticket meets every keyword, so each keyword is normalised once. */
const patterns = new Map<string, string>();

/** Whole words only, or "sue" turns up in "issue". A final * stands for any ending. */
function patternOf(keyword: string): string {
  const pattern =
    patterns.get(keyword) ??
    (keyword.endsWith("*") ? spaced(keyword).slice(0, -1) : spaced(keyword));
  patterns.set(keyword, pattern);
  return pattern;
}

const common = {
  en: new Set(
    "the i my is it to and you your for of this that have has not please order we with on when where can what from are be our".split(
      " ",
    ),
  ),
  es: new Set(
    "el los las mi mis del y por para pedido una ha han donde cuando quiero su sus hola gracias con pero muy lo hemos dias fue".split(
      " ",
    ),
  ),
};

export type Language = "en" | "es" | "other";

export function languageOf(text: string): Language {
  const words = wordsOf(text);
  const english = words.filter((word) => common.en.has(word)).length;
  const spanish = words.filter((word) => common.es.has(word)).length;
  if (english + spanish === 0) return "other";
  return spanish > english ? "es" : "en";
}

export interface KeywordMatch {
  path: Path;
  /** Null when no list matched and the path is a default. */
  keyword: string | null;
}

export function matchKeywords(
  ticket: string,
  { lists }: Keywords,
  otherwise: Path,
): KeywordMatch {
  const said = spaced(ticket);
  for (const { path, words } of lists) {
    const keyword = words.find((word) => said.includes(patternOf(word)));
    if (keyword) return { path, keyword };
  }
  return { path: languageOf(ticket) === "other" ? "unreadable" : otherwise, keyword: null };
}

/** The shop's order numbers run from 4000 to 7999, which keeps years out. */
export function findOrderId(ticket: string): string | null {
  return /(?<![\d$])[4-7]\d{3}(?!\d)/.exec(ticket)?.[0] ?? null;
}

/** The order whose item the text names best, or null on a tie. */
export function matchItem(text: string, orders: OrderList): string | null {
  const singular = (word: string): string => word.replace(/s$/, "");
  const said = new Set(wordsOf(text).map(singular));
  const scores = orders.map(
    ({ item }) => wordsOf(item).filter((word) => said.has(singular(word))).length,
  );
  const best = orders.filter((_order, index) => scores[index] === Math.max(...scores));
  return best.length === 1 ? (best[0]?.order_id ?? null) : null;
}
