import { existsSync } from "node:fs";
import { join } from "node:path";
import { loadCase } from "../cases/load";
import type { Case, TaskSet } from "../measure/case";
import { inProject, namesIn, packageRoot } from "./files";

/** Every folder of `src/cases` that has an `index.ts`. */
export function caseNames(): string[] {
  const folder = join(packageRoot(), "src", "cases");
  return namesIn(folder).filter((name) => existsSync(join(folder, name, "index.ts")));
}

/** A case has a set for each task file in its folder. One without `taskFile` picks its files itself, and knows two. */
export function setsOf({ taskFile }: Case, folder: string): TaskSet[] {
  if (!taskFile) return ["scored", "dev"];
  const ending = `-${taskFile}.yaml`;
  const files = namesIn(folder);
  return ["scored", ...files.flatMap((file) => (file.endsWith(ending) ? file.slice(0, -ending.length) : []))];
}

/** What a page may give as `case`: "helpdesk", "helpdesk/fresh" and so on. Development sets stay off the site. */
export async function publishedNames(): Promise<string[]> {
  const names = caseNames().map(async (name) => {
    const found = await loadCase(name);
    const sets = setsOf(found, inProject("content", "cases", found.folder ?? name));
    return sets.flatMap((set) => (set === "dev" ? [] : set === "scored" ? name : `${name}/${set}`));
  });
  return (await Promise.all(names)).flat();
}
