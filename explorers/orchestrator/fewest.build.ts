import type { Scored, TaskResult } from "../../src/measure/evaluate";
import { publishedCase } from "../ui/build/published-case";

/**
 * The orchestrator's runs again, where a design is right on a change if none left fewer faults.
 * Pages in one run go wrong together, so a test must count changes, and few changes are wholly right.
 */
export const fewestCase = "orchestrator-fewest";

function faultsIn(result: TaskResult | undefined): number {
  return result?.verdict?.counts["faulty pages"] ?? Number.POSITIVE_INFINITY;
}

export async function scoredByFewest(): Promise<Scored[]> {
  const { scored } = await publishedCase("orchestrator");
  return scored.map((entry) => {
    const results = (entry.results[0] ?? []).map((result, at) => {
      const correct = scored.every((rival) => faultsIn(result) <= faultsIn(rival.results[0]?.[at]));
      return { ...result, verdict: result.verdict && { ...result.verdict, correct } };
    });
    return { ...entry, repeats: [1], results: [results] };
  });
}
