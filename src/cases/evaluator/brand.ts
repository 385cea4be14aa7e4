import { brief, neededWords, type Product } from "./content";
import { holds, ownWords } from "./wording";

export const wordLimit = 80;

/** Each tired word, and a plain one for its place. Told only to drop one, the writer picks another. */
export const plainer = {
  perfect: "good",
  ideal: "good",
  elegant: "neat",
  stylish: "smart",
  luxurious: "rich",
  beautiful: "fine",
};

/** The labels of the notes and the words of our requests, which are not for shoppers. */
const echo =
  /\b(?:(?:notes|size|drawback|include):|revis\w+|rewrit\w+|description|search phrase|short sentence|keep the rest|say plainly|the shopper|replace ")/i;
const fewestOwnWords = 6;

/** The brand rules that code can check. Each critique says what to change. */
// #region rules
export function codeCritiques(product: Product, draft: string): string[] {
  const critiques: string[] = [];
  const words = draft.split(/\s+/).filter(Boolean).length;
  if (words >= wordLimit)
    critiques.push(`Cut it from ${words} words to under ${wordLimit}.`);
  for (const [word, plain] of Object.entries(plainer)) {
    const [used] = new RegExp(`\\b${word}\\w*`, "i").exec(draft) ?? [];
    if (used) critiques.push(`Replace "${used}" with "${plain}".`);
  }
  if (draft.includes("!")) critiques.push("Remove the exclamation mark.");
  for (const needed of neededWords(product))
    if (!holds(draft, needed))
      critiques.push(`Add a short sentence that says "${needed}".`);
  if (echo.test(draft) || ownWords(draft, brief(product)) < fewestOwnWords)
    critiques.push("Write to the shopper, in full sentences of your own.");
  return critiques;
}
// #endregion
