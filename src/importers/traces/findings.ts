import { formatNumber } from "../../measure/format";
import type { ImportedStep, ReplyStep } from "./imported";
import { canonical, shortKey } from "./loose";
import { stepId, toolName } from "./sentence";

export const findingTitles = {
  "repeated-call": "Repeated calls",
  "no-result": "Calls with no result",
  "tool-error": "Tool errors",
  "context-growth": "Context growth",
} as const;
export type FindingKind = keyof typeof findingTitles;
export const findingKinds: FindingKind[] = ["repeated-call", "no-result", "tool-error", "context-growth"];

export interface Finding {
  kind: FindingKind;
  /** A position in the run's steps, from 1. */
  step: number;
  message: string;
}

export interface Context {
  /** Characters stand in, under their own name, where the file does not count every prompt's tokens. */
  unit: "tokens" | "characters";
  sizes: { step: number; size: number }[];
}

/** The size of each model call's prompt, where it is known. */
export function contextOf(steps: readonly ImportedStep[]): Context {
  const sizesBy = (sizeOf: (reply: ReplyStep) => number): Context["sizes"] =>
    steps
      .map((step, index) => ({ step: index + 1, size: step.kind === "reply" ? sizeOf(step) : 0 }))
      .filter(({ size }) => size > 0);
  const tokens = sizesBy((reply) => reply.tokens?.input ?? 0);
  const characters = sizesBy((reply) => reply.prompt.size);
  return tokens.length >= Math.min(characters.length, 2)
    ? { unit: "tokens", sizes: tokens }
    : { unit: "characters", sizes: characters };
}

/** Any conversation grows. It is worth a word once the prompt has doubled, and by at least this much. */
const notableGrowth = { tokens: 500, characters: 2000 };

function contextGrowth(steps: readonly ImportedStep[]): Finding[] {
  const { unit, sizes } = contextOf(steps);
  const [first] = sizes;
  if (!first) return [];
  let peak = first.size;
  let jump = { step: first.step, by: 0 };
  for (const { step, size } of sizes) {
    if (size - peak > jump.by) jump = { step, by: size - peak };
    peak = Math.max(peak, size);
  }
  if (peak < 2 * first.size || peak - first.size < notableGrowth[unit]) return [];
  const message = `The prompt grows from ${formatNumber(first.size)} to ${formatNumber(peak)} ${unit}. Its largest jump, of ${formatNumber(jump.by)}, is at this step.`;
  return [{ kind: "context-growth", step: jump.step, message }];
}

/** In step order. */
export function findingsIn(steps: readonly ImportedStep[]): Finding[] {
  const findings = contextGrowth(steps);
  const firstMade = new Map<string, number>();
  for (const [index, step] of steps.entries()) {
    const report = (kind: FindingKind, message: string): void =>
      void findings.push({ kind, step: index + 1, message });
    if (step.kind === "reply")
      for (const { name } of step.dropped ?? [])
        report("no-result", `The model asks for ${toolName(name)}, which has no span and no result.`);
    if (step.kind !== "call") continue;
    const { name, args } = step.call;
    if (step.outcome === "none") report("no-result", `The file holds no result for ${toolName(name)}.`);
    if (step.outcome === "error") report("tool-error", `${toolName(name)} returns an error.`);
    // Calls whose arguments were not recorded cannot be told apart.
    if (args === undefined) continue;
    const key = shortKey(`${name} ${canonical(args)}`);
    const first = firstMade.get(key);
    if (first === undefined) firstMade.set(key, index);
    else
      report(
        "repeated-call",
        `${toolName(name)} is called with the same arguments as at step ${stepId(steps[first], first)}.`,
      );
  }
  return findings.sort((a, b) => a.step - b.step);
}
