import type { Scored } from "../../src/measure/evaluate";
import { fewestCase, scoredByFewest } from "../orchestrator/fewest.build";
import { pagesCase, scoredPages } from "../orchestrator/pages.build";
import { publishedVariants, variantsCase } from "../routers/scores.build";
import { publishedCase } from "../ui/build/published-case";

/** What a figure or a claim reads. */
export async function scoredIn(caseName: string): Promise<Scored[]> {
  if (caseName === pagesCase) return scoredPages();
  if (caseName === fewestCase) return scoredByFewest();
  return (await (caseName === variantsCase ? publishedVariants() : publishedCase(caseName))).scored;
}
