import { join } from "node:path";
import { inProject, namesIn, readText, readYamlFile, shown } from "../../project/files";
import { Overlay, unstamped } from "../../project/translations";
import { wordTest } from "../../project/words-of-files";
import { readFrontMatter } from "../front-matter";
import { pageFiles } from "../pages";

/** The English files that a whole translation covers. The authors' guide and its questions are not among them. */
export function filesToTranslate(): string[] {
  const pages = pageFiles().filter(({ id }) => !id.startsWith("authors/"));
  const data = namesIn(inProject("content"), { recursive: true }).filter(
    (name) => /\.ya?ml$/.test(name) && name !== "questions/authors.yaml",
  );
  return [
    ...pages.map(({ path }) => path),
    ...data.map((name) => inProject("content", name)).filter(wordTest),
  ];
}

/** A language's files that each translate one English file. */
export function translationsIn(language: string): string[] {
  const folder = inProject("content", language);
  return namesIn(folder, { recursive: true })
    .filter(
      (name) => /\.(mdx|ya?ml)$/.test(name) && !/^(messages\/|retold\/|tasks\/|translator\.yaml$)/.test(name),
    )
    .map((name) => join(folder, name));
}

/** What a translation says of its original. */
export function stampOf(translation: string): string {
  if (!translation.endsWith(".mdx")) return readYamlFile(translation, Overlay).original;
  const isLesson = /[\\/]lessons[\\/][^\\/]+$/.test(translation);
  return readFrontMatter(readText(translation), shown(translation), isLesson).original ?? unstamped;
}
