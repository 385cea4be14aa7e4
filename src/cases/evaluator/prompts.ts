import * as z from "zod/mini";
import { answered, chat, exchange } from "../../engine/model";
import type { Prompt } from "../../engine/run";
import { plainer, wordLimit } from "./brand";
import { brief, type Product } from "./content";

export const Reading = z.strictObject({ mentioned: z.boolean() });

const instructions = `You write product descriptions for Larkfield Home: three short, plain sentences of your own, under ${wordLimit} words.
Include everything in quotes, word for word: the name, the size and the search phrases. State the drawback plainly.
No exclamation marks. Never use these words: ${Object.keys(plainer).join(", ")}. Say "good for" or "suits".
Answer with the description alone.`;

const examples = [
  ...exchange(
    brief({
      name: "Lea tray",
      notes: "pressed tin, raised rim",
      size: "15 cm",
      phrases: ["key dish", "hallway storage", "loose change", "lightweight"],
      drawback: "rusts if damp",
    }),
    "The Lea tray is a 15 cm key dish in pressed tin. It is lightweight hallway storage, good for loose change. It will rust if it gets damp.",
  ),
  ...exchange(
    brief({
      name: "Ash quilt",
      notes: "red cotton, stitched by hand",
      size: "200 x 220 cm",
      phrases: ["bed cover", "cold nights", "easy care", "patchwork design"],
      drawback: "shrinks a little",
    }),
    "The Ash quilt is a 200 x 220 cm bed cover with a patchwork design, stitched by hand. Its easy care red cotton is good for cold nights. It does shrink a little.",
  ),
];

/** The first draft is told every rule, so the loop gains nothing by holding one back. */
export function writePrompt(
  product: Product,
  last: { draft: string; critiques: string[] } | null,
): Prompt {
  const revision = last
    ? [answered(last.draft), `${last.critiques.join(" ")} Keep the rest.`]
    : [];
  return {
    messages: chat(instructions, examples, brief(product), revision),
    maxTokens: 130,
  };
}

export function readPrompt({ drawback }: Product, draft: string): Prompt {
  const content = "Does the text mention the drawback, in any words? Answer in JSON.";
  const asked = (text: string, fact: string): string => `Text: ${text}\nDrawback: ${fact}`;
  const shown = [
    exchange(asked("A tin tray with a living finish.", "it rusts"), { mentioned: false }),
    exchange(asked("A tin tray. Damp will rust it.", "it rusts"), { mentioned: true }),
  ];
  return { messages: chat(content, ...shown, asked(draft, drawback)), maxTokens: 20 };
}
