import { loadCase } from "../../src/cases/registry";
import type { Model } from "../../src/engine/model";
import { replayModel } from "../../src/engine/replay";
import type { Bench } from "../../src/measure/case";
import type { Catalog, Choice, Replies } from "./catalog";
import { type RunView, viewRun } from "./run-view";

const fetched = new Map<string, Promise<string>>();

/** The build wrote these files and their names are hashed, so their shape is trusted. A failure is not cached. */
export async function fetchJson<T>(url: string): Promise<T> {
  const request =
    fetched.get(url) ??
    fetch(url).then((response) => {
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      return response.text();
    });
  fetched.set(url, request);
  try {
    return JSON.parse(await request);
  } catch (error) {
    fetched.delete(url);
    throw error;
  }
}

export function fetchData<T>({ data }: Catalog, file: string): Promise<T> {
  return fetchJson(`${data}${file}.json`);
}

const benches = new Map<string, Bench>();

export async function loadBench(catalog: Catalog): Promise<Bench> {
  const known = benches.get(catalog.data);
  if (known) return known;
  const [{ open }, content] = await Promise.all([
    loadCase(catalog.case),
    fetchData<Record<string, unknown>>(catalog, "content"),
  ]);
  const bench = open((name, schema) => schema.parse(content[name]), "scored");
  benches.set(catalog.data, bench);
  return bench;
}

export function modelsFor(
  { designs }: Catalog,
  replies: Replies,
  { design, model, repeat }: Choice,
): Model[] {
  const uses = designs.find(({ name }) => name === design)?.models;
  const [recorded, names] =
    typeof uses === "object" ? [uses.replays, uses.models] : [design, model === null ? [] : [model]];
  return names.map((name) =>
    replayModel(
      name,
      replies.find((each) => each.design === recorded && each.model === name && each.repeat === repeat)
        ?.calls ?? [],
    ),
  );
}

/** Runs the real designs on one task, here in the browser. */
export async function runTask(
  catalog: Catalog,
  task: string,
  choices: readonly Choice[],
): Promise<RunView[]> {
  const [bench, replies] = await Promise.all([
    loadBench(catalog),
    fetchData<Replies>(catalog, `task-${encodeURIComponent(task)}`),
  ]);
  return Promise.all(
    choices.map((choice) => viewRun(bench, task, choice, modelsFor(catalog, replies, choice))),
  );
}
