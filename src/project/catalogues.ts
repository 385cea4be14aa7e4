import { join } from "node:path";
import * as z from "zod/mini";
import { type Catalogue, messageId } from "../engine/language/catalogue";
import { inProject, namesIn, readYamlFile } from "./files";

const Translations = z.record(z.string(), z.string());

export interface CatalogueFile {
  path: string;
  /** From English to the language. */
  entries: Record<string, string>;
}

/** The files of `content/LANGUAGE/messages` or `retold`. Their names only help the translator. */
export function catalogueFiles(language: string, kind: "messages" | "retold"): CatalogueFile[] {
  const folder = inProject("content", language, kind);
  return namesIn(folder)
    .filter((name) => name.endsWith(".yaml"))
    .map((name) => join(folder, name))
    .map((path) => ({ path, entries: readYamlFile(path, Translations) }));
}

export function readCatalogue(language: string): Catalogue {
  const entriesOf = (kind: "messages" | "retold"): [string, string][] =>
    catalogueFiles(language, kind)
      .flatMap(({ entries }) => Object.entries(entries))
      // An empty one waits for its translator.
      .filter(([, translation]) => translation !== "");
  return {
    locale: new Intl.Locale(language).baseName,
    messages: Object.fromEntries(entriesOf("messages").map(([english, text]) => [messageId(english), text])),
    retold: Object.fromEntries(entriesOf("retold")),
  };
}
