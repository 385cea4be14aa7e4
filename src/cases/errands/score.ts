import type { Trace } from "../../engine/trace";
import { list } from "../../engine/words";
import type { Score } from "../../measure/case-definition";
import type { Task } from "./content";

/** What is left of `items` when each of `taken` has removed one equal to it. */
function without(items: readonly string[], taken: readonly string[]): string[] {
  const left = [...items];
  for (const item of taken) if (left.includes(item)) left.splice(left.indexOf(item), 1);
  return left;
}

/** Right means that the agent finished by itself, having done exactly the expected errands in any order. */
export function score({ expected }: Task, { stop }: Trace, done: readonly string[]): Score {
  const missed = without(expected, done);
  const extra = without(done, expected);
  const finished = stop.reason === "completed";
  const exact = missed.length + extra.length === 0;
  return {
    outcome: finished ? "finished" : "stopped",
    correct: finished && exact,
    got: `${list(done) || "nothing"}${finished ? "" : ", without finishing"}`,
    counts: {
      "errands done": expected.length - missed.length,
      "errands missed": missed.length,
      "errands nobody asked for": extra.length,
      stops: Number(!finished),
      "stops with the job done": Number(!finished && exact),
    },
  };
}
