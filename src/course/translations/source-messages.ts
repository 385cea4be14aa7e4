import { lineAndColumn } from "../../importers/place";
import { inProject, namesIn, readText, shown } from "../../project/files";
import { evaluated } from "../mdx";

export interface SourceMessage {
  english: string;
  file: string;
  line: number;
  column: number;
}

export function filesOf(folders: readonly string[], ending: RegExp): string[] {
  return folders.flatMap((folder) =>
    namesIn(inProject(folder), { recursive: true })
      .filter((name) => ending.test(name))
      .map((name) => inProject(folder, name)),
  );
}

const call = /(?<![\w.`])(?:t|rich|msg)\(\s*("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')/g;

/** The first argument of each `t`, `rich` and `msg` in the source, where it first stands. */
export function sourceMessages(): SourceMessage[] {
  const found = new Map<string, SourceMessage>();
  for (const path of filesOf(["src", "explorers", "content/exercises"], /\.(tsx?|astro)$/)) {
    const text = readText(path);
    for (const { 1: literal = "", index } of text.matchAll(call)) {
      const english = literal.includes("\\") ? String(evaluated(literal)) : literal.slice(1, -1);
      if (!found.has(english))
        found.set(english, { english, file: shown(path), ...lineAndColumn(text, index) });
    }
  }
  return [...found.values()];
}
