import * as z from "zod/mini";
import { t } from "../../engine/language/messages";
import { retell } from "../../engine/language/retell";
import { when } from "../../engine/narrate";
import type { Step } from "../../engine/trace";
import { AuditLine, Label, Reading } from "./content";
import { describeLine } from "./score";

const Routing = z.strictObject({ label: Label, why: z.string() });

export function narrate(step: Step): string | undefined {
  if (step.actor === "tool" && step.output?.ok) return retell(String(step.output.value));
  return (
    when(Reading, step.output, (read) =>
      t("Says {label} (“{reason}”), with confidence {confidence}.", read),
    ) ??
    when(Routing, step.output, ({ label }) => t("Routes it as {label}.", { label })) ??
    when(AuditLine, step.output, (line) =>
      t("Ends: {result}.", { result: retell(describeLine(line)) }),
    )
  );
}
