import type { Prices } from "../measure/cost";
import { evaluate, type Scored } from "../measure/evaluate";
import { listEntries, replayModels, type Study } from "./study";

/** Replays every recorded design and baseline on the study's tasks. */
export async function scoreEntries(study: Study, prices: Prices, limit?: number): Promise<Scored[]> {
  const tasks = study.bench.tasks.slice(0, limit);
  return Promise.all(
    listEntries(study).map(async (entry) => {
      const repeats = entry.repeats.map((repeat) =>
        evaluate(
          study.bench,
          entry.design,
          replayModels(study, entry.design, entry.model, repeat),
          prices,
          tasks,
        ),
      );
      return { ...entry, results: await Promise.all(repeats) };
    }),
  );
}
