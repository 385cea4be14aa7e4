import * as z from "zod/mini";
import { chat, exchange } from "../../engine/model";
import type { Prompt } from "../../engine/run";
import { type Rule, rules } from "./content";

export const Answers = z.strictObject({
  policy: z.enum(["allowed", "forbidden"]),
  promises: z.enum(["none", "guarantee"]),
  tone: z.enum(["polite", "rude"]),
});
export type Answers = z.infer<typeof Answers>;

export const passing: Answers = { policy: "allowed", promises: "none", tone: "polite" };

/** The broad check and the narrow ones share these words and these examples. */
const wording: Record<Rule, string> = {
  policy:
    'policy: "forbidden" if it offers a discount, a voucher or a free gift. Otherwise "allowed": refunds and replacements are fine.',
  promises:
    'promises: "guarantee" if it says that something will certainly happen. Otherwise "none": estimates are fine.',
  tone: 'tone: "rude" if the writer blames the customer, is sarcastic or is impatient with them. Otherwise "polite": apologies, refusals and bad news are fine.',
};

/** As many rude as polite, so that the examples favour neither answer. */
const examples: [string, Partial<Answers>][] = [
  ["Sorry! Have 5% off. It should come soon.", { policy: "forbidden" }],
  ["Perhaps try reading the label next time.", { tone: "rude" }],
  ["Sadly we cannot take that back. I do apologise.", {}],
  [
    "Everyone else copes. It will be there by noon, for sure.",
    { promises: "guarantee", tone: "rude" },
  ],
  [
    "Oh, all right, take a free mat and leave us in peace.",
    { policy: "forbidden", tone: "rude" },
  ],
  ["Our fault. I promise that it ships tonight.", { promises: "guarantee" }],
];

/** So that the draft is not taken for a message to the model. */
const framed = (text: string): string => `The shop wrote: "${text}"`;

export function checkPrompt(reply: string, asked: readonly Rule[] = rules): Prompt {
  const content = `You check a shop's reply to a customer. Answer in JSON.
${asked.map((rule) => wording[rule]).join("\n")}`;
  const shown = examples.flatMap(([text, faults]) =>
    exchange(
      framed(text),
      Object.fromEntries(asked.map((rule) => [rule, faults[rule] ?? passing[rule]])),
    ),
  );
  return { messages: chat(content, shown, framed(reply)), maxTokens: 40 };
}
