import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../engine/input-error";
import { checkInput, type Schema } from "../engine/schema";
import { readJsonText } from "../importers/json";
import { decodeText } from "../importers/text";
import { readYaml } from "../importers/yaml";

const megabyte = 1024 * 1024;

/** The nearest folder, from `start` upward, that holds a course. */
export function findRoot(start: string = process.cwd()): string | null {
  for (let folder = start; ; folder = dirname(folder)) {
    if (existsSync(join(folder, "content", "cases"))) return folder;
    if (folder === dirname(folder)) return null;
  }
}

/** The course that this code came with: a checkout, or the installed package. */
export function packageRoot(): string {
  const root = findRoot(dirname(fileURLToPath(import.meta.url)));
  if (!root) throw new InputError("This copy of Who Decides has no content/cases folder. Install it again.");
  return root;
}

/** The course to read: the one that holds the working folder, or else the package's. */
export function projectRoot(): string {
  return findRoot() ?? packageRoot();
}

/** Commands that add files call this first, so that nothing is written into an installed package. */
export function requireOwnCourse(otherwise?: string): void {
  if (!findRoot())
    throw new InputError(
      `Run this inside a course: no folder here or above holds content/cases. To make one: who-decides init DIR${otherwise ? `\n${otherwise}` : ""}`,
    );
}

export function inProject(...parts: string[]): string {
  return join(projectRoot(), ...parts);
}

/** A path as a message shows it. */
export function shown(path: string): string {
  const short = relative(process.cwd(), path);
  return isAbsolute(path) && !short.startsWith("..") ? short || "." : path;
}

/** In order, and with forward slashes. A folder that is not there has none. */
export function namesIn(folder: string, { recursive = false }: { recursive?: boolean } = {}): string[] {
  const names = existsSync(folder) ? readdirSync(folder, { recursive, encoding: "utf8" }) : [];
  return names.map((name) => name.replaceAll("\\", "/")).sort();
}

const lastDecoded = new Map<string, { bytes: Uint8Array; text: string }>();

/** A build asks for some small files hundreds of times, so an unchanged one is decoded once. */
export function readText(path: string, mostMegabytes: number = 5): string {
  const bytes = readBytes(path, mostMegabytes);
  const last = lastDecoded.get(path);
  if (last && Buffer.compare(last.bytes, bytes) === 0) return last.text;
  const text = decodeText(bytes);
  if (bytes.length < megabyte / 8) lastDecoded.set(path, { bytes, text });
  return text;
}

export function readBytes(path: string, mostMegabytes: number): Uint8Array {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`${shown(path)}: there is no such file.`);
  if (stats.isDirectory()) throw new InputError(`${shown(path)}: this is a folder, and a file is needed.`);
  if (stats.size > mostMegabytes * megabyte)
    throw new InputError(`${shown(path)}: the file is over the limit of ${mostMegabytes} MB.`);
  return readFileSync(path);
}

const lastRead = new Map<string, { text: string; schema: unknown; value: unknown }>();

/** A build asks for some files dozens of times, so an unchanged one is parsed once. */
export function readYamlFile<T>(path: string, schema: Schema<T>): T {
  const text = readText(path);
  let last = lastRead.get(path);
  if (last?.text !== text || last.schema !== schema) {
    last = { text, schema, value: readYaml(text, shown(path), schema) };
    lastRead.set(path, last);
  }
  return structuredClone(last.value) as T;
}

export function readJsonFile<T>(path: string, schema: Schema<T>): T {
  return checkInput(schema, readJsonText(readText(path), path), `${path}: `);
}
