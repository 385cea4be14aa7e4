import type { Entry, Posting } from "./content";
import { numberKey, supplierKey } from "./names";

// #region post
export function idempotencyKey(invoice: Pick<Entry, "supplier" | "number">): string {
  return `${supplierKey(invoice.supplier)}/${numberKey(invoice.number)}`;
}

export function post(ledger: Map<string, Entry>, entry: Entry): Posting {
  const key = idempotencyKey(entry);
  const earlier = ledger.get(key);
  if (earlier) return { outcome: "duplicate", entry: earlier };
  ledger.set(key, entry);
  return { outcome: "posted", entry };
}
// #endregion

export function openLedger(entries: readonly Entry[]): Map<string, Entry> {
  return new Map(entries.map((entry) => [idempotencyKey(entry), entry]));
}

/** An invoice's line in the ledger. */
export function entryOf({ supplier, number, order, total }: Entry): Entry {
  return { supplier, number, order, total };
}
