import { t } from "../../engine/language/messages";
import { formatNumber } from "../../measure/format";
import { money } from "../invoices/money";
import type { Execution } from "./platform/workflow";
import type { Simulation } from "./simulation";

export const measures = [
  "invoices",
  "dropped",
  "payments",
  "extra payments",
  "overpaid",
  "held",
  "failed",
  "alerts",
  "model calls",
  "deepest queue",
  "time",
] as const;
export type Measure = (typeof measures)[number];

/** "0:07", "12:30" or "1:05:00". */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (part: number): string => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** `overpaid` is in cents, and `time`, when the last execution ended, in milliseconds. */
export function tally(simulation: Simulation): Record<Measure, number> {
  const { platform, accounts } = simulation;
  return {
    invoices: simulation.invoices,
    dropped: simulation.webhook.dropped,
    payments: accounts.payments,
    "extra payments": accounts.extra.payments,
    overpaid: accounts.extra.cents,
    held: platform.executions.filter(({ outcome }) => outcome === "held").length,
    failed: platform.statuses.failed,
    alerts: platform.startedBy("error"),
    "model calls": platform.connector("model").calls,
    "deepest queue": Math.max(...platform.queue.depths().peaks),
    time: platform.lastEnded,
  };
}

export function formatMeasure(measure: Measure, value: number): string {
  if (measure === "overpaid") return money(value);
  if (measure !== "time") return formatNumber(value);
  const [unit, unitMs] = value < 120_000 ? ["seconds", 1000] : ["minutes", 60_000];
  const amount = formatNumber(value / unitMs);
  return t("{amount} {unit, select, seconds {seconds} other {minutes}}", { amount, unit });
}

/** Where an execution stands, in a word or two. */
export function standing({ status, outcome }: Execution): string {
  return outcome ?? (status === "waiting" ? "waits to retry" : status);
}
