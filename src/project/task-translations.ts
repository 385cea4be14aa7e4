import { existsSync } from "node:fs";
import * as z from "zod/mini";
import { digest } from "../engine/call-key";
import { messageId } from "../engine/language/catalogue";
import { placesIn } from "../importers/yaml";
import { caseAndSet, type TaskInfo } from "../measure/case";
import { publishedNames } from "./case-names";
import { inProject, namesIn, readText, readYamlFile, shown } from "./files";
import { openCase } from "./open-case";

/** By task id. Each has its own `original`, so that a change to one task costs no other its translation. */
const TaskWords = z.record(
  z.string(),
  z.strictObject({ original: z.string(), text: z.optional(z.string()), why: z.optional(z.string()) }),
);

/** What a task's `original` must say. */
export function taskFingerprint({ text, why }: Pick<TaskInfo, "text" | "why">): string {
  return digest(JSON.stringify([text, why])).slice(0, 8);
}

/** "helpdesk/fresh" has `helpdesk.fresh.yaml`. */
const fileNameOf = (name: string): string => `${name.replace("/", ".")}.yaml`;

export function taskTranslationPath(language: string, name: string): string {
  return inProject("content", language, "tasks", fileNameOf(name));
}

/** A case's texts and notes in a language, by the `messageId` of the English. Those of a changed task are left out. */
export function taskTranslations(
  language: string,
  name: string,
  tasks: readonly TaskInfo[],
): Record<string, string> {
  const path = taskTranslationPath(language, name);
  const written = new Map(Object.entries(existsSync(path) ? readYamlFile(path, TaskWords) : {}));
  const found: Record<string, string> = {};
  for (const task of tasks) {
    const words = written.get(task.id);
    if (words?.original !== taskFingerprint(task)) continue;
    if (words.text) found[messageId(task.text)] = words.text;
    if (words.why && task.why) found[messageId(task.why)] = words.why;
  }
  return found;
}

/** Each translation that is not shown, with its place. A task with none is no problem. */
export async function taskTranslationProblems(language: string): Promise<string[]> {
  const folder = inProject("content", language, "tasks");
  const names = await publishedNames();
  const problems: string[] = [];
  for (const file of namesIn(folder).filter((each) => each.endsWith(".yaml"))) {
    const path = inProject("content", language, "tasks", file);
    const name = names.find((each) => fileNameOf(each) === file);
    if (!name) {
      problems.push(
        `${shown(path)}:1:1 No case has this name. Name the file CASE.yaml, or CASE.SET.yaml for a set.`,
      );
      continue;
    }
    const { tasks } = await openCase(caseAndSet(name));
    const written = Object.entries(readYamlFile(path, TaskWords));
    const at = placesIn(readText(path), shown(path));
    for (const [id, { original }] of written) {
      const task = tasks.find((each) => each.id === id);
      if (!task) problems.push(`${at(id)} The case ${name} has no task ${id}.`);
      else if (original !== taskFingerprint(task))
        problems.push(
          `${at(id)} Task ${id} is not the one that was translated, so this is not shown. Bring it up to date, and write original: "${taskFingerprint(task)}".`,
        );
    }
  }
  return problems;
}
