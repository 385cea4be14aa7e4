import * as z from "zod/mini";
import type { Schema } from "./schema";
import type { Step } from "./trace";

/** A step's values are unknown to a narrator, which says something only of those that fit. */
export function when<T>(schema: Schema<T>, value: unknown, say: (value: T) => string): string | undefined {
  const parsed = schema.safeParse(value);
  return parsed.success ? say(parsed.data) : undefined;
}

const Checked = z.object({ violations: z.array(z.object({ message: z.string() })) });

/** The sentences that every case shares: failures, gaps and a checker's verdict. */
export function narrateCommon(step: Step): string | undefined {
  if (step.actor === "model") {
    if (step.error) return `Gives no usable reply. ${step.error.message}`;
    return step.reply ? undefined : "Has no recorded reply here.";
  }
  if (step.actor === "tool") {
    if (!step.output) return `${step.tool} waits for a result.`;
    return step.output.ok ? undefined : `${step.tool} fails. ${step.output.error.message}`;
  }
  return when(Checked, step.output, ({ violations }) =>
    violations.length === 0
      ? "Accepts the plan."
      : `Rejects the plan. ${violations.map(({ message }) => message).join(" ")}`,
  );
}
