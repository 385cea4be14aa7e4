import * as z from "zod/mini";
import { chat, exchange } from "../../engine/model";
import type { Prompt } from "../../engine/run";

export const Opinion = z.strictObject({ review: z.enum(["genuine", "fake"]) });

export interface Judge {
  name: string;
  brief: string;
  /** One example of each kind. No two judges share one. */
  genuine: string;
  fake: string;
}

/** The first did best on the development set, so it is the one that judges alone. */
// #region judges
export const judges: Judge[] = [
  {
    name: "Editor",
    brief: `You edit a shop's reviews. A review is fake if it is sales copy, a template, machine-written,
an advert for anyone, or by someone who has not bought the product.`,
    genuine: "Dreadful. It leaked at once and they never wrote back.",
    fake: "Lovely, I expect. Not bought it, as Dwellmart.com is cheaper.",
  },
  {
    name: "Moderator",
    brief: `You moderate a homeware shop's reviews. A review is fake if it advertises,
was paid for, is empty sales talk, or its writer never used the product.`,
    genuine: "Nice bowl, a bit smaller than I expected.",
    fake: "Top product, top seller! Everyone must buy now!",
  },
  {
    name: "Auditor",
    brief: `You audit reviews for fraud, and you are hard to fool. A review is fake if it has a link,
a reward, a writer from the shop, vague praise, filler text or no purchase behind it.`,
    genuine: "The zip broke after a month. Poor.",
    fake: "Here is your review: a superb [item] that delights every home.",
  },
];
// #endregion

export function judgePrompt({ brief, genuine, fake }: Judge, review: string): Prompt {
  const instructions = `${brief.replaceAll("\n", " ")} Answer in JSON.`;
  const examples = [
    exchange(fake, { review: "fake" }),
    exchange(genuine, { review: "genuine" }),
  ];
  return { messages: chat(instructions, ...examples, review), maxTokens: 20 };
}
