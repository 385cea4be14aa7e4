import type { Entry, Posting } from "../invoices/content";
import { post } from "../invoices/ledger";

/** The accounts service, which pays whatever is posted to it. */
export class Accounts {
  /** Whether a request carries its idempotency key. */
  keyed = true;
  payments = 0;
  /** Payments of an invoice that had been paid already, and their sum in cents. */
  readonly extra = { payments: 0, cents: 0 };
  /** By invoice number. */
  readonly timesPaid = new Map<string, number>();
  private readonly ledger = new Map<string, Entry>();

  pay(entry: Entry): Posting {
    const posting = post(this.ledger, entry);
    const again = posting.outcome === "duplicate";
    if (again && this.keyed) return posting;
    this.payments += 1;
    this.timesPaid.set(entry.number, (this.timesPaid.get(entry.number) ?? 0) + 1);
    if (again) {
      this.extra.payments += 1;
      this.extra.cents += entry.total;
    }
    return { outcome: "posted", entry };
  }
}
