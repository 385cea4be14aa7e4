import { groupBy } from "../../engine/collections";
import { InputError } from "../../engine/input-error";
import { clip, count, list } from "../../engine/words";
import type { Cells, ResultRow } from "../report";
import { type KeywordRule, keywordRouter, learnKeywords, majorityRouter, phraseCutter } from "./baselines";
import { trainClassifier } from "./classifier";
import { Lexicon } from "./features";
import { shuffled } from "./shuffle";
import { type Example, fingerprint, type Prediction } from "./terms";

export const folds = 5;
const mostLabels = 200;
export const mostMessages = 50_000;

/** `line` is where the message stands in its file. It names the task. */
export interface Labelled extends Example {
  line: number;
  /** Its file or sheet, where several are read. */
  source?: string;
}

export function placeOf({ line, source }: Labelled): string {
  return source === undefined ? String(line) : `${source}:${line}`;
}

/** Messages to learn from, and others to be scored on. */
export interface Split {
  train: Labelled[];
  test: Labelled[];
}

/** One router's answer to one message that it did not learn from. */
export interface Routed extends Labelled {
  design: string;
  /** Null when a model gave no usable reply. */
  got: string | null;
  confidence: number | null;
  tokens: number | null;
  cost: number | null;
  ms: number | null;
}

export interface Trial {
  routed: Routed[];
  /** The rules that the first split learnt. */
  rules: KeywordRule[];
}

/** Each label is spread evenly over the folds. Copies of a message stay in one, so none is scored by its twin. */
export function crossValidation(messages: readonly Labelled[]): Split[] {
  const groups = [...groupBy(messages, ({ text }) => fingerprint(text)).values()];
  if (groups.length < 2)
    throw new InputError("All the messages are the same, so nothing can be held back to score.");
  const dealt = [...groupBy(shuffled(groups), ([first]) => first?.label ?? "").values()].flat();
  const foldOf = new Map(dealt.flatMap((group, index) => group.map((message) => [message, index % folds])));
  return Array.from({ length: Math.min(folds, groups.length) }, (_each, fold) => ({
    train: messages.filter((message) => foldOf.get(message) !== fold),
    test: messages.filter((message) => foldOf.get(message) === fold),
  }));
}

/** Throws if no router could be learnt from these messages. */
export function requireLearnable(messages: readonly Labelled[], file: string): void {
  const labels = [...new Set(messages.map(({ label }) => label))];
  if (labels.length === 1)
    throw new InputError(
      `${file}: every message has the label "${clip(labels[0] ?? "", 40)}". A router needs at least two labels to choose from.`,
    );
  if (labels.length > mostLabels || labels.length === messages.length)
    throw new InputError(
      `${file}: ${count(messages.length, "message has", "messages have")} ${count(labels.length, "label")}, such as ${list(labels.slice(0, 2).map((label) => `"${clip(label, 40)}"`))}. Labels must recur, and the limit is ${mostLabels}. Is the right column read as the label?`,
    );
}

interface Watch {
  onProgress?(share: number): void;
  /** A clock in milliseconds. Without one, times are unknown. */
  now?(): number;
}

/** Trains the three routers that need no model, and scores them on what they have not seen. */
export function tryRouters(splits: readonly Split[], { onProgress, now }: Watch = {}): Trial {
  const [lexicon, phrasesIn] = [new Lexicon(), phraseCutter()];
  let firstRules: KeywordRule[] | undefined;
  const routed = splits.flatMap(({ train, test }, index) => {
    const majority = majorityRouter(train);
    const rules = learnKeywords(train, phrasesIn);
    firstRules ??= rules;
    const classifier = trainClassifier(
      train,
      (share) => onProgress?.((index + share) / splits.length),
      lexicon,
    );
    const routers = { majority, keywords: keywordRouter(rules, majority), classifier };
    return Object.entries(routers).flatMap(([design, router]) => {
      // One message takes less than a browser's clock can see, so the batch is timed.
      const start = now?.() ?? 0;
      const answers = test.map((message): [Labelled, Prediction] => [message, router(message.text)]);
      const ms = now ? (now() - start) / test.length : null;
      return answers.map(([message, { label, confidence }]) => ({
        ...message,
        design,
        got: label,
        confidence,
        tokens: 0,
        cost: 0,
        ms,
      }));
    });
  });
  return { routed: routed.sort((a, b) => a.line - b.line), rules: firstRules ?? [] };
}

/** Per-task results, with the columns of their exported table, which `report` reads back. */
export function resultRows(routed: readonly Routed[]): (ResultRow & Cells)[] {
  return routed.map(({ design, got, cost, confidence, ...message }) => ({
    task: placeOf(message),
    design,
    correct: got === message.label,
    slice: message.label,
    cost,
    predicted: got,
    confidence,
    text: message.text,
  }));
}
