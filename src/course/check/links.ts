import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import { nearest } from "../../engine/words";
import { lineAndColumn } from "../../importers/place";
import { inProject } from "../../project/files";
import { listedFolders } from "../pages";
import { piecesOf } from "../references";
import type { Place, Problem } from "./problem";

export interface Link extends Place {
  url: string;
  /** Where an image with a relative address is looked for. */
  image?: "beside the page" | "served";
}

interface Linked {
  url: string;
  /** Null if its anchors are unknown. */
  ids: ReadonlyMap<string, unknown> | null;
  links: readonly Link[];
}

const origin = "https://course.invalid";

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

function mend(name: string, known: Iterable<string>, otherwise: string): string {
  const guess = nearest(name, known);
  return guess ? `Did you mean ${guess}?` : otherwise;
}

/** The links to lessons in some YAML. */
export function referencesIn(text: string, file: string): Link[] {
  return piecesOf(text, new Map()).flatMap(({ url, offset }) =>
    url ? { url, file, ...lineAndColumn(text, offset) } : [],
  );
}

/** Links that leave the site are not followed. */
export function brokenLinks(pages: readonly Linked[], inQuestions: readonly Link[]): Problem[] {
  const lists = listedFolders.map(
    ({ folder }): Linked => ({ url: `/${folder}/`, ids: new Map(), links: [] }),
  );
  const byUrl = new Map([...lists, ...pages].map((page) => [page.url, page]));
  const faultOf = ({ url: link, image, file }: Link, from: string): string | null => {
    if (image === "beside the page" && !link.startsWith("/") && !URL.canParse(link))
      return isFile(join(dirname(file), decoded(link)))
        ? null
        : `There is no image ${link}, from this page's folder.`;
    if (!URL.canParse(link, origin + from)) return `${link} is not an address.`;
    const url = new URL(link, origin + from);
    const path = decoded(url.pathname);
    if (url.origin !== origin || isFile(inProject("public", path))) return null;
    if (image) return `There is no image public${path}.`;
    const target = byUrl.get(path.replace(/\/?$/, "/"));
    if (!target)
      return `There is no page ${path}. ${mend(path, byUrl.keys(), "Link from the site's root, as in /methods/.")}`;
    // An island's state starts with its id and a dot.
    const [id = ""] = decoded(url.hash.slice(1)).split(".");
    if (id === "" || !target.ids || target.ids.has(id)) return null;
    return `${target.url} has no heading or explorer "${id}". ${mend(id, target.ids.keys(), "A heading's id is its words in lower case, with hyphens.")}`;
  };
  return [...pages, { url: "/", links: inQuestions }].flatMap((page) =>
    page.links.flatMap((link) => {
      const message = faultOf(link, page.url);
      return message ? { file: link.file, line: link.line, column: link.column, message } : [];
    }),
  );
}
