import { readdirSync } from "node:fs";
import * as z from "zod/mini";
import { readYaml } from "../importers/yaml";
import { inProject, readText, shown } from "../project/files";

const FrontMatter = z.object({
  title: z.string(),
  lesson: z.object({ number: z.int(), part: z.string(), minutes: z.int() }),
  description: z.optional(z.string()),
});

export interface LessonLink {
  slug: string;
  title: string;
  description: string;
  number: number;
  part: string;
  minutes: number;
}

export function lessons(): LessonLink[] {
  const files = readdirSync(inProject("content", "lessons")).filter((file) => file.endsWith(".mdx"));
  const found = files.map((file) => {
    const path = inProject("content", "lessons", file);
    const frontMatter = /^---\n[\s\S]*?\n(?=---)/.exec(readText(path))?.[0] ?? "{}";
    const { title, description = "", lesson } = readYaml(frontMatter, shown(path), FrontMatter);
    return { slug: `lessons/${file.slice(0, -".mdx".length)}`, title, description, ...lesson };
  });
  return found.sort((a, b) => a.number - b.number);
}

interface Group {
  label: string;
  items: { slug: string; label?: string }[];
}

/** Starlight generates a sidebar only for pages under `src/`, so this builds it from the lessons. */
export function sidebar(): Group[] {
  const all = lessons();
  const parts = [...new Set(all.map(({ part }) => part))].map((label) => ({
    label,
    items: all
      .filter(({ part }) => part === label)
      .map(({ slug, number, title }) => ({ slug, label: `${number}. ${title}` })),
  }));
  const labs = readdirSync(inProject("content", "pages", "labs"))
    .sort()
    .map((file) => ({ slug: `labs/${file.replace(/\.mdx$/, "")}` }));
  return [...parts, { label: "Labs", items: labs }, { label: "Reference", items: [{ slug: "methods" }] }];
}
