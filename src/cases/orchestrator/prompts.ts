import * as z from "zod/mini";
import { chat, exchange } from "../../engine/model";
import type { Prompt } from "../../engine/run";
import type { Schema } from "../../engine/schema";
import { announce, type ChangeInput, type Page } from "./content";
import { figuresIn } from "./words";

/** The schemas list the real pages and their figures, so no design can name one that does not exist. */
export function picks(
  pages: readonly Page[],
): Schema<{ search: string[]; pages: string[] }> {
  return z.strictObject({
    search: z.array(z.string().check(z.maxLength(20))).check(z.maxLength(4)),
    pages: z.array(z.enum(pages.map(({ id }) => id))).check(z.maxLength(3)),
  });
}

export function quote({ text }: Page): Schema<{ answer: string | null }> {
  return z.strictObject({ answer: z.literal([...figuresIn(text), null]) });
}

/** Any page's figure is allowed: held to the page's own, the model marked one on each wrong page. */
export function quotes(
  pages: readonly Page[],
): Schema<{ found: { page: string; answer: string }[] }> {
  const each = z.strictObject({
    page: z.enum(pages.map(({ id }) => id)),
    answer: z.enum(pages.flatMap(({ text }) => figuresIn(text))),
  });
  return z.strictObject({ found: z.array(each).check(z.minLength(3), z.maxLength(8)) });
}

/** The worker and the single call share this question and these examples. */
function question({ rule }: Pick<ChangeInput, "rule">): string {
  return `What is ${rule.replace(/^The/, "the")}?`;
}
const fee = { rule: "The engraving fee", from: "$8", to: "$9" };
const trial = { rule: "The trial period", from: "14 days", to: "21 days" };
const examples = [
  {
    change: fee,
    title: "Pens",
    text: "A case is $8. We add your name for eight dollars.",
    answer: "eight dollars",
  },
  { change: fee, title: "Keys", text: "Spare keys cost $8.", answer: null },
  {
    change: trial,
    title: "Bills",
    text: "After your trial, pay the bill within 14 days.",
    answer: null,
  },
  {
    change: trial,
    title: "Beds",
    text: "Sleep on it for a fortnight from delivery. Legs are $14.",
    answer: "a fortnight",
  },
];

export function pickPrompt(change: ChangeInput): Prompt {
  const content = `A shop's help pages:
${change.pages.map(({ id, title }) => `${id}: ${title}`).join("\n")}

A rule has changed. Give single words to search the pages for: the old number spelt the other way, another unit for it, and the rule's key word. Then name the pages likeliest to state the rule. Answer in JSON. For example:
${announce(trial)} {"search":["fourteen","fortnight","trial"],"pages":["trials","beds"]}
${announce(fee)} {"search":["eight","engrave"],"pages":["engraving","pens"]}
The loan period changes from one year to two years. {"search":["1 year","12 months","loan"],"pages":["loans"]}`;
  return {
    messages: chat(content, announce(change)),
    maxTokens: 100,
  };
}

/** A worker is not told the old value: when it was, it went wrong more often. */
export function workerPrompt(change: ChangeInput, page: Page): Prompt {
  const content =
    "Answer the question from the help page alone, by copying its exact words for the figure. If the page gives a figure only for something else, answer null. Answer in JSON.";
  const asked = ({ title, text }: Omit<Page, "id">, rule: typeof fee): string =>
    `Page: ${title}. ${text}\n${question(rule)}`;
  const shown = examples.flatMap(({ change, answer, ...page }) =>
    exchange(asked(page, change), { answer }),
  );
  return { messages: chat(content, shown, asked(page, change)), maxTokens: 30 };
}

export function singlePrompt(change: ChangeInput): Prompt {
  const content = `A shop's help pages:
${change.pages.map(({ id, text }) => `${id}: "${text}"`).join("\n")}

Find every page that answers the question, even in passing, and copy that page's exact words for the figure. Several pages do, in different words. Leave out a page that gives a figure only for something else. Answer in JSON.
For example, with the pages
${examples.map(({ title, text }) => `${title.toLowerCase()}: "${text}"`).join("\n")}
rings: "Engraving is $8."
the answer to "${question(fee)}" is {"found":[{"page":"rings","answer":"$8"},{"page":"pens","answer":"eight dollars"}]}`;
  const asked = `${question(change)} List every page that gives it as ${change.from}, in any words.`;
  return { messages: chat(content, asked), maxTokens: 250 };
}
