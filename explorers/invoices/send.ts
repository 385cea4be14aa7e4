import { chain, limits } from "../../src/cases/invoices/chain";
import type { Books, Entry, Extracted, Proposal } from "../../src/cases/invoices/content";
import type { Check } from "../../src/cases/invoices/gates";
import type { Printed } from "../../src/cases/invoices/printed";
import { checkIn, endOf } from "../../src/cases/invoices/score";
import { type Accounts, openAccounts } from "../../src/cases/invoices/tools";
import { simulatedApprover } from "../../src/engine/approval";
import { type Model, scriptedModel } from "../../src/engine/model";
import { runDesign } from "../../src/engine/run";
import type { Trace } from "../../src/engine/trace";
import { ownTaskId } from "../../src/measure/case";

export interface Passage {
  /** The gates that ran, in order. */
  checks: Check[];
  end: Proposal;
}

export interface Sent {
  /** How each sending ended. */
  sent: Proposal[];
  ledger: Entry[];
  /** What sending the next reading would do now. */
  next: Passage | null;
}

export function runChain(accounts: Accounts, extracted: Extracted, model: Model): Promise<Trace<Proposal>> {
  const input = { readPdf: () => extracted, tolerancePercent: accounts.tolerancePercent };
  return runDesign(chain, input, {
    task: ownTaskId,
    world: accounts,
    models: [model],
    limits,
    approver: simulatedApprover,
  });
}

/** Runs the real chain, with `printed` in place of the model's reply. */
async function passThrough(printed: Printed, accounts: Accounts): Promise<Passage> {
  const model = scriptedModel([JSON.stringify(printed)]);
  const trace = await runChain(accounts, { text: "", pages: 0, scanned: 0 }, model);
  return { checks: trace.steps.flatMap((step) => checkIn(step) ?? []), end: endOf(trace) };
}

/** Sends readings one after another to one ledger, and then tries `next` without keeping it. */
export async function sendAll(
  books: Books,
  readings: readonly Printed[],
  next: Printed | null,
): Promise<Sent> {
  const accounts = openAccounts(books);
  const sent: Proposal[] = [];
  for (const reading of readings) sent.push((await passThrough(reading, accounts)).end);
  const ledger = [...accounts.ledger.values()];
  return { sent, ledger, next: next && (await passThrough(next, accounts)) };
}
