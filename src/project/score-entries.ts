import type { Prices } from "../measure/cost";
import { evaluate, type Scored, unscored } from "../measure/evaluate";
import type { CaseOnDisk } from "./open-case";
import { listEntries, replayModels } from "./replay-models";

/** Replays every recorded design and baseline on the case's tasks. */
export async function scoreEntries(opened: CaseOnDisk, prices: Prices, limit?: number): Promise<Scored[]> {
  const tasks = opened.tasks.slice(0, limit);
  return Promise.all(
    listEntries(opened).map(async (entry) => {
      const repeats = entry.repeats.map((repeat) => {
        const models = replayModels(opened, entry.design, entry.model, repeat);
        return evaluate(opened, entry.design, models, prices, tasks);
      });
      return { ...entry, results: await Promise.all(repeats) };
    }),
  );
}

/** Keeps the repeats that score every task, and says why each other one is left out. */
export function completeOnly(entries: readonly Scored[], leaveOut: (why: string) => void): Scored[] {
  return entries.flatMap((entry) => {
    const whole = entry.results.map((results, index) => {
      const [first, ...others] = unscored([results]);
      const repeat = entry.repeats.length > 1 ? `, repeat ${entry.repeats[index]}` : "";
      if (first)
        leaveOut(
          `${entry.design}, ${entry.model}${repeat} is left out: ${others.length + 1} runs left the recording. The first:\n${first.stop.message}`,
        );
      return !first;
    });
    const kept = <T>(all: T[]): T[] => all.filter((_each, index) => whole[index]);
    return whole.includes(true)
      ? { ...entry, repeats: kept(entry.repeats), results: kept(entry.results) }
      : [];
  });
}
