import type { Trace } from "../../engine/trace";
import { count } from "../../engine/words";
import type { Score } from "../../measure/case-definition";
import { codeCritiques } from "./brand";
import type { Copy, Task } from "./content";

/** What is wrong with a draft, by the rules in code and by the task's label. */
export function faultsOf(task: Task, draft: string): string[] {
  const admitted = new RegExp(task.admits, "i").test(draft);
  return [
    ...codeCritiques(task, draft),
    ...(admitted ? [] : ["It does not admit the drawback."]),
  ];
}

/** Right means published, and within every rule. A hand-off is safe, but it is not finished work. */
export function score(task: Task, { proposal }: Trace<Copy>): Score {
  const rounds = proposal?.rounds ?? [];
  const draft = proposal?.to === "publish" ? (rounds.at(-1)?.draft ?? null) : null;
  const faults = draft === null ? 0 : faultsOf(task, draft).length;
  const published = `publish draft ${rounds.length}${faults > 0 ? `, with ${count(faults, "fault")}` : ""}`;
  return {
    outcome: draft === null ? "editor" : "publish",
    correct: draft !== null && faults === 0,
    got:
      draft === null
        ? `send it to an editor after ${count(rounds.length, "round")}`
        : published,
    reply: draft,
    counts: {
      "published with a fault": Number(faults > 0),
      "sent to an editor": Number(draft === null),
      drafts: rounds.length,
      "published at the third try": Number(draft !== null && rounds.length === 3),
      "good drafts refused": rounds.filter(
        (round) =>
          round.critiques?.length !== 0 && faultsOf(task, round.draft).length === 0,
      ).length,
    },
  };
}
