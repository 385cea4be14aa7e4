import { cpSync, existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import * as z from "zod/mini";
import { InputError } from "../engine/input-error";
import { packageRoot, readJsonFile, shown } from "./files";

/** What a course is made of: all that the package ships, but for what is built. */
function courseFiles(root: string): string[] {
  const { files } = readJsonFile(join(root, "package.json"), z.object({ files: z.array(z.string()) }));
  return [...files.filter((name) => name !== "lib"), "LICENSE", "README.md", "package.json"];
}

/** npm leaves these out of a package, so the package carries them under other names. */
export const unpackable: readonly string[] = [".gitignore", ".npmrc", "package-lock.json"];
export const carried = (name: string): string => join("lib", "template", `_${name}`);

/** Copies the course into a new or empty folder. */
export function copyCourse(folder: string): void {
  const [from, to] = [packageRoot(), resolve(folder)];
  const there = statSync(to, { throwIfNoEntry: false });
  if (there && !(there.isDirectory() && readdirSync(to).every((name) => name === ".git")))
    throw new InputError(`${shown(to)} already exists, and is not an empty folder. Nothing was changed.`);
  if (courseFiles(from).some((name) => `${to}${sep}`.startsWith(join(from, name, sep))))
    throw new InputError(`${shown(to)} is inside what would be copied. Choose a folder elsewhere.`);
  mkdirSync(to, { recursive: true });
  for (const name of [...courseFiles(from), ...unpackable]) {
    const source = [name, carried(name)].map((each) => join(from, each)).find(existsSync);
    if (source) cpSync(source, join(to, name), { recursive: true });
  }
}
