import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { Prices } from "../measure/cost";
import type { Scored } from "../measure/evaluate";
import { inProject, namesIn, packageRoot } from "./files";
import type { CaseOnDisk } from "./open-case";
import { recordingPath } from "./recordings";
import { listEntries, recordingsFor } from "./replay-models";
import { scoreEntries } from "./score-entries";

export function filesUnder(folder: string): string[] {
  return namesIn(folder, { recursive: true })
    .filter((file) => /\.\w+$/.test(file))
    .map((file) => join(folder, file));
}

/** All the code that a replay runs. The manifest pins the libraries. */
function codeFiles(): string[] {
  const folders = ["cases", "engine", "importers", "measure", "project"];
  return [
    join(packageRoot(), "package.json"),
    ...folders.flatMap((name) => filesUnder(join(packageRoot(), "src", name))),
  ];
}

/** What `work` gives, kept until the code of a replay, the `inputs` or one of the `files` changes. */
export async function cached<T>(
  name: string,
  inputs: unknown,
  files: readonly string[],
  work: () => Promise<T>,
): Promise<T> {
  // An installed copy of the course may be read-only.
  if (!existsSync(inProject("node_modules", "astro"))) return work();
  const path = inProject("node_modules", ".cache", "who-decides", name);
  const hash = createHash("sha256").update(JSON.stringify([process.version, inputs]));
  for (const file of [...codeFiles(), ...files]) hash.update(readFileSync(file)).update("\0");
  const key = hash.digest("hex");
  const kept = existsSync(path) ? readFileSync(path) : null;
  if (kept?.toString("utf8", 0, key.length) === key) return deserialize(kept.subarray(key.length));
  const result = await work();
  mkdirSync(dirname(path), { recursive: true });
  // Another build may be reading it.
  writeFileSync(`${path}.${process.pid}`, Buffer.concat([Buffer.from(key), serialize(result)]));
  renameSync(`${path}.${process.pid}`, path);
  return result;
}

/** `scoreEntries`, kept until the case's code, content, recordings or prices change. */
export function cachedScores(opened: CaseOnDisk, prices: Prices): Promise<Scored[]> {
  const { shelf, content } = opened;
  const entries = listEntries(opened);
  const recordings = entries.flatMap(({ design, model, repeats }) =>
    repeats.flatMap((repeat) => recordingsFor(opened, design, model, repeat)),
  );
  const files = recordings.map((name) => recordingPath(shelf, name));
  return cached(`${shelf.case}.${shelf.set}`, [entries, content, opened.images, prices], files, () =>
    scoreEntries(opened, prices),
  );
}
