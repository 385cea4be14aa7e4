import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import * as z from "zod/mini";
import { loadCase } from "../cases/load";
import type { Image } from "../engine/image";
import { InputError } from "../engine/input-error";
import { clip, count, findNamed, list } from "../engine/words";
import { type Case, modelWritten, type OpenCase } from "../measure/case";
import { noPrices, Prices } from "../measure/cost";
import { type AddressOf, contentIn, keepingContent, keepingImages, readPrices } from "./case-content";
import { caseNames, setsOf } from "./case-names";
import { inProject } from "./files";
import { isCasePath, loadOutsideCase } from "./outside-case";
import type { Shelf } from "./recordings";

/** A case, opened on the project's files. */
export interface CaseOnDisk extends OpenCase, Pick<Case, "designs" | "tasksStandAlone" | "origin"> {
  shelf: Shelf;
  /** The content files as they were read, for a browser to open the same case. */
  content: Record<string, unknown>;
  /** Its tasks' pictures, by path. */
  images: Record<string, Image>;
  prices: Prices;
}

/** `shelf.case` is the name of one of the course's cases, or the path of a case outside it. */
export async function openCase(asked: Shelf, addressOf?: AddressOf): Promise<CaseOnDisk> {
  const { found, folder, shelf } = await locate(asked);
  const { designs, open, tasksStandAlone, origin } = found;
  findNamed("set", shelf.set, setsOf(found, folder), String);
  const { read, content } = keepingContent(contentIn(folder));
  const prices = contentIn(folder)("prices", z.optional(Prices)) ?? usualPrices(found, shelf);
  const { readImage, images } = keepingImages(folder, addressOf);
  return {
    ...open(read, shelf.set, readImage),
    shelf,
    designs,
    content,
    images,
    tasksStandAlone,
    origin,
    prices,
  };
}

async function locate(shelf: Shelf): Promise<{ found: Case; folder: string; shelf: Shelf }> {
  if (isCasePath(shelf.case)) {
    const { found, folder } = await loadOutsideCase(shelf.case);
    const recordings = shelf.folder ?? join(folder, "recordings");
    return {
      found,
      folder,
      shelf: { ...shelf, case: basename(folder), path: shelf.case, folder: recordings },
    };
  }
  const names = caseNames();
  if (!names.includes(shelf.case)) {
    const advice = existsSync(shelf.case) ? ` For the folder of that name, write ./${shelf.case}` : "";
    throw new InputError(`There is no case "${clip(shelf.case, 60)}". Choose ${list(names, "or")}.${advice}`);
  }
  const found = await loadCase(shelf.case);
  return { found, folder: inProject("content", "cases", found.folder ?? shelf.case), shelf };
}

/** A reader's own models are not on the list that the course cites, even if they add them to its file. */
function usualPrices({ origin }: Case, { path }: Shelf): Prices {
  if (path) return noPrices;
  return origin === modelWritten ? readPrices() : { ...readPrices(), source: "content/prices.yaml" };
}

/** What the build says before it puts a case of unknown origin on the site. */
export function publishingWarning({ origin, shelf, tasks }: CaseOnDisk): string | null {
  if (origin) return null;
  return `The site will hold the case ${shelf.case} in full: ${count(tasks.length, "task")}, its other files and the recorded replies. Anyone who can open the site can read them.
If they are private, do not deploy it, or move the case out of the course: the commands take its path.
If they may be public, say where they came from with "origin" in src/cases/${shelf.case}/index.ts.`;
}
