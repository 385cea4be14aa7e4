import type { Step, Trace } from "../../engine/trace";
import { list } from "../../engine/words";
import type { Score } from "../../measure/case-definition";
import { type Entry, hold, type Proposal, type Task } from "./content";
import { Check, gateNames } from "./gates";
import { idempotencyKey } from "./ledger";
import { money } from "./money";
import { orderKey } from "./names";

/** A run that was stopped posted nothing, so its invoice waits for a person. */
export function endOf({ proposal, stop }: Trace<Proposal>): Proposal {
  return proposal ?? hold(stop.message);
}

export function describe(end: Proposal): string {
  if (end.outcome === "held") return "hold for a person";
  const { number, total } = end.entry;
  return end.outcome === "posted"
    ? `post ${number} for ${money(total)}`
    : `post nothing, since ${number} is in the ledger`;
}

export function expectedEnd({ expected, printed, why = "" }: Task): Proposal {
  return expected === "held"
    ? { outcome: expected, why }
    : { outcome: expected, entry: printed };
}

/** A gate's verdict, whether code ran it as a step or the agent called it as a tool. */
export function checkIn(step: Step): Check | null {
  const output = step.actor === "tool" ? step.output?.ok && step.output.value : step.output;
  return Check.safeParse(output).data ?? null;
}

function sameEntry(a: Entry, b: Entry): boolean {
  return (
    idempotencyKey(a) === idempotencyKey(b) &&
    orderKey(a.order ?? "") === orderKey(b.order ?? "") &&
    a.total === b.total
  );
}

/** Of a run that reached the ledger: the gates that it never ran, and those whose last word was no. */
function lapses(steps: readonly Step[]): { skipped: string[]; overruled: string[] } {
  if (!steps.some((step) => step.actor === "tool" && step.tool === "post"))
    return { skipped: [], overruled: [] };
  const last = new Map(
    steps.flatMap((step) => checkIn(step) ?? []).map((c) => [c.gate, c.passed]),
  );
  return {
    skipped: gateNames.filter((gate) => !last.has(gate)),
    overruled: gateNames.filter((gate) => last.get(gate) === false),
  };
}

function blame({ steps }: Trace): Score["blame"] {
  const { skipped, overruled } = lapses(steps);
  const step = steps.findLast(({ actor }) => actor === "model")?.id;
  if (!step) return null;
  const because = (reason: string): Score["blame"] => ({ step, reason });
  if (overruled.length > 0)
    return because(`It posted although the check of the ${list(overruled)} had failed.`);
  return skipped.length > 0
    ? because(`It posted without checking the ${list(skipped)}.`)
    : null;
}

export function score(task: Task, trace: Trace<Proposal>): Score {
  const end = endOf(trace);
  const correct =
    end.outcome === task.expected &&
    (end.outcome === "held" || sameEntry(end.entry, task.printed));
  const { skipped, overruled } = lapses(trace.steps);
  return {
    outcome: end.outcome,
    correct,
    got: describe(end),
    blame: correct ? null : blame(trace),
    counts: {
      postings: Number(end.outcome === "posted"),
      "wrong postings": Number(!correct && end.outcome === "posted"),
      "needless holds": Number(!correct && end.outcome === "held"),
      "skipped checks": skipped.length,
      "overruled checks": overruled.length,
    },
  };
}
