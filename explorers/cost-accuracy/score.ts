import { evaluate, type Scored, unscored } from "../../src/measure/evaluate";
import type { Catalog, Replies } from "../shared/catalog";
import { fetchData, loadBench, modelsFor } from "../shared/load";

/** Runs and scores every design on every task, here in the browser. */
export async function scoreAll(catalog: Catalog): Promise<Scored[]> {
  const [bench, replies] = await Promise.all([loadBench(catalog), fetchData<Replies>(catalog, "replies")]);
  const scored: Scored[] = [];
  for (const entry of catalog.entries) {
    const results = await Promise.all(
      entry.repeats.map((repeat) =>
        evaluate(bench, entry.design, modelsFor(catalog, replies, { ...entry, repeat }), catalog.prices),
      ),
    );
    const [missed] = unscored(results);
    if (missed) throw new Error(missed.stop.message.replace(/\.$/, ""));
    scored.push({ ...entry, results });
    // Lets the page paint and scroll between designs.
    await new Promise((resume) => setTimeout(resume));
  }
  return scored;
}
