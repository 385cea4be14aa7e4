import type { Keywords, Path } from "../../src/cases/helpdesk/content";
import { pathTaken, rightPath } from "../../src/cases/helpdesk/overfit";
import { openVariants, type Variants } from "../../src/cases/helpdesk/variants";
import { groupBy } from "../../src/engine/collections";
import type { CaseInfo, TaskTitle } from "../ui/runs/case-info";
import { loadContent } from "../ui/runs/load";
import { loadTaskTranslator } from "../ui/runs/task-translations";

export interface Miss extends TaskTitle {
  translation?: string;
  took: Path;
  keyword: string | null;
  /** Null when no one path would do. */
  needs: Path | null;
}

/** The fixed design's results with some lists, as plain data that can go into a page's HTML. */
export interface KeywordView {
  slices: { slice: string; right: number; tasks: number }[];
  misses: Miss[];
}

export async function loadVariants(caseInfo: CaseInfo): Promise<Variants> {
  return openVariants(await loadContent(caseInfo), caseInfo.prices);
}

export async function viewKeywords(caseInfo: CaseInfo, keywords: Keywords): Promise<KeywordView> {
  const [variants, translated] = await Promise.all([loadVariants(caseInfo), loadTaskTranslator(caseInfo)]);
  const results = await variants.withKeywords(keywords);
  return {
    slices: [...groupBy(results, ({ task }) => task.slice)].map(([slice, own]) => ({
      slice,
      right: own.filter(({ verdict }) => verdict?.correct).length,
      tasks: own.length,
    })),
    misses: variants.tasks
      .filter((_task, index) => !results[index]?.verdict?.correct)
      .map((task) => {
        const { path: took, keyword } = pathTaken(task, keywords);
        const { id, slice, text } = task;
        return translated({ id, slice, text, took, keyword, needs: rightPath(task) });
      }),
  };
}
