import { existsSync } from "node:fs";
import { relative, sep } from "node:path";
import { InputError } from "../engine/input-error";
import { msg } from "../engine/language/messages";
import { inProject, namesIn, readText, shown } from "../project/files";
import type { Language } from "../project/language";
import { stateOf, type TranslationState, translationPath, unstamped } from "../project/translations";
import { readFrontMatter } from "./front-matter";
import { languages } from "./outline";

export interface PageFile {
  /** Its path under `content`, without its language, `pages/` and `.mdx`. */
  id: string;
  path: string;
  /** From its language's root, with a slash at each end. */
  url: string;
  isLesson: boolean;
  language?: string;
}

/** Folders of pages that have a list of their own, at the folder's address. */
export const listedFolders: readonly { folder: string; title: string; description: string }[] = [
  { folder: "lessons", title: msg("Lessons"), description: msg("The whole course, in order.") },
  {
    folder: "labs",
    title: msg("Labs"),
    description: msg("The explorers on their own, and tools for your own work."),
  },
  { folder: "authors", title: msg("For authors"), description: msg("How to make this course your own.") },
];

/** The English pages. */
export function pageFiles(): PageFile[] {
  const files = ["lessons", "pages"].flatMap((folder) =>
    namesIn(inProject("content", folder), { recursive: true }).map((file) => `${folder}/${file}`),
  );
  return files.flatMap((file) => {
    const [, lesson, other] = /^(?:(lessons\/[^/]+)|pages\/(.+))\.mdx$/.exec(file) ?? [];
    const id = lesson ?? other;
    if (!id) return [];
    const url = `/${id}/`.replace(/\/index\/$/, "/");
    return { id, path: inProject("content", file), url, isLesson: lesson !== undefined };
  });
}

export function translationState(
  { path, isLesson }: Pick<PageFile, "path" | "isLesson">,
  language: string,
): TranslationState {
  const file = translationPath(path, language);
  if (!existsSync(file)) return "missing";
  try {
    const { original = unstamped } = readFrontMatter(readText(file), shown(file), isLesson);
    return stateOf(original, path);
  } catch (error) {
    // Whoever reads the page next reports its fault.
    if (error instanceof InputError) return "current";
    throw error;
  }
}

/** The translations that are shown. */
export function translatedPages(language: string): PageFile[] {
  return pageFiles()
    .filter((page) => translationState(page, language) === "current")
    .map((page) => ({ ...page, path: translationPath(page.path, language), language }));
}

/** The language of a file of `content`, and the English file that it translates or is. */
export function sourceOf(path: string): { language: Language; original: string } {
  const [first = "", ...rest] = relative(inProject("content"), path).split(sep);
  return languages().includes(first)
    ? { language: first, original: inProject("content", ...rest) }
    : { language: undefined, original: path };
}

/** The English page at an address, from a language's root. */
export function pageAt(address: string): PageFile | undefined {
  return pageFiles().find(({ url }) => encodeURI(url) === address.replace(/\/?$/, "/"));
}

/** The language of the words at an address, from the site's root. It is English wherever a page falls back. */
export function languageAt(address: string): Language {
  const [, language = "", ...rest] = address.split("/");
  if (!languages().includes(language)) return undefined;
  const page = pageAt(`/${rest.join("/")}`);
  return !page || translationState(page, language) === "current" ? language : undefined;
}
