import { groupBy } from "../../engine/collections";
import { type Example, phrasesOf, type Router, tokensOf } from "./terms";

/** Always answers with the commonest label. */
export function majorityRouter(examples: readonly Example[]): Router {
  const [label = "", members = []] =
    [...groupBy(examples, (example) => example.label)].sort((a, b) => b[1].length - a[1].length)[0] ?? [];
  return () => ({ label, confidence: members.length / examples.length });
}

export interface KeywordRule {
  keyword: string;
  label: string;
  /** The share of the messages with this keyword that have this label, pulled toward a half. */
  precision: number;
}

/** Gives a text's different phrases. The folds of a cross-validation share one, so that each text is cut up once. */
export function phraseCutter(): (text: string) => string[] {
  const known = new Map<string, string[]>();
  return (text) => {
    const phrases = known.get(text) ?? [...new Set(phrasesOf(tokensOf(text)))];
    known.set(text, phrases);
    return phrases;
  };
}

/** About as many as a person would write. */
const rulesALabel = 12;

/** For each label, the words and pairs that pick out most of its messages. The surest rules come first. */
export function learnKeywords(
  examples: readonly Example[],
  phrasesIn: (text: string) => string[] = phraseCutter(),
): KeywordRule[] {
  const messages = examples.map(({ text, label }) => ({ label, phrases: phrasesIn(text) }));
  const everywhere = tally(messages);
  const rules = [...groupBy(messages, ({ label }) => label)].flatMap(([label, own]) => {
    const precisions = new Map<string, number>();
    for (const [phrase, times] of tally(own)) {
      const precision = (times + 1) / ((everywhere.get(phrase) ?? 0) + 2);
      if (precision > 0.5) precisions.set(phrase, precision);
    }
    const telling = own.map(({ phrases }) => ({ phrases: phrases.filter((each) => precisions.has(each)) }));
    const chosen: KeywordRule[] = [];
    // Each rule is picked for the messages that the earlier ones miss.
    for (let missed = telling; chosen.length < rulesALabel; ) {
      let best: (KeywordRule & { worth: number }) | null = null;
      for (const [keyword, times] of tally(missed)) {
        const precision = precisions.get(keyword) ?? 0;
        const worth = times * precision ** 3;
        if (worth > (best?.worth ?? 0)) best = { keyword, label, precision, worth };
      }
      if (!best) break;
      const { keyword, precision } = best;
      chosen.push({ keyword, label, precision });
      missed = missed.filter(({ phrases }) => !phrases.includes(keyword));
    }
    return chosen;
  });
  return rules.sort((a, b) => b.precision - a.precision);
}

function tally(messages: readonly { phrases: readonly string[] }[]): Map<string, number> {
  const times = new Map<string, number>();
  for (const { phrases } of messages)
    for (const phrase of phrases) times.set(phrase, (times.get(phrase) ?? 0) + 1);
  return times;
}

/** The first rule that matches wins. With none, `otherwise` answers, with no confidence. */
export function keywordRouter(rules: readonly KeywordRule[], otherwise: Router): Router {
  const ranks = new Map(rules.map(({ keyword }, rank): [string, number] => [keyword, rank]).reverse());
  return (text) => {
    const rule =
      rules[Math.min(...phrasesOf(tokensOf(text)).map((phrase) => ranks.get(phrase) ?? rules.length))];
    return { label: rule?.label ?? otherwise(text).label, confidence: rule?.precision ?? 0 };
  };
}
