import * as z from "zod/mini";
import { fail, succeed, type Tool } from "../../engine/tool";
import { list } from "../../engine/words";
import { money, toCents } from "../invoices/money";
import { AuditLine, type Policy, Reading } from "./content";

export interface Payment {
  receipt: string;
  to: string;
  date: string;
  cents: number;
}

/** Everything that the handlers write to. */
export interface Office {
  policy: Policy;
  expenses: Payment[];
  perDiem: Payment[];
  drafts: { receipt: string; text: string }[];
  queue: { receipt: string; why: string }[];
  audit: AuditLine[];
}

export function openOffice(policy: Policy): Office {
  return { policy, expenses: [], perDiem: [], drafts: [], queue: [], audit: [] };
}

const Claim = z.strictObject({ receipt: z.string(), from: z.string(), read: Reading });
export type Claim = z.infer<typeof Claim>;

/** A write that says what it did, or refuses a claim that it cannot serve. */
function handler<Args>(
  tool: Omit<Tool<Office, Args, string>, "result">,
): Tool<Office, Args, string> {
  return { ...tool, result: z.string(), writes: true };
}

/** The schema lets "2026-00-00" through, and models do write it. */
const Day = z.iso.date();

function gapsIn({ vendor, date, amount }: Reading): string[] {
  const needed = { vendor, date: Day.safeParse(date).success, total: amount };
  return Object.entries(needed).flatMap(([name, value]) => (value ? [] : [name]));
}

/** A label is the model's word for it. A handler that pays checks the fields itself. */
function payable(read: Reading): { date: string; amount: number } | string {
  const { date, amount } = read;
  const gaps = gapsIn(read);
  if (gaps.length > 0 || !date || !amount) return `The claim has no ${list(gaps, "or")}.`;
  return amount < 0 ? "The total is below zero." : { date, amount };
}

export const logExpense = handler({
  name: "log_expense",
  description: "Enters a receipt in dollars in the expense log.",
  args: Claim,
  use({ receipt, from, read }, { expenses }) {
    const claim = payable(read);
    if (typeof claim === "string") return fail("refused", claim);
    if (read.currency !== "USD")
      return fail("refused", "The expense log takes only dollars.");
    const cents = toCents(claim.amount);
    expenses.push({ receipt, to: from, date: claim.date, cents });
    return succeed(`Logged ${money(cents)} for ${from}, under ${read.category}.`);
  },
});

export const claimPerDiem = handler({
  name: "claim_per_diem",
  description:
    "Converts a foreign receipt, and pays it up to what is left of the day's allowance.",
  args: Claim,
  use({ receipt, from, read }, { policy, perDiem }) {
    const claim = payable(read);
    if (typeof claim === "string") return fail("refused", claim);
    const rate = policy.perDiem.find(({ currency }) => currency === read.currency);
    if (!rate)
      return fail(
        "refused",
        `There is no per-diem rate for ${read.currency ?? "an unknown currency"}.`,
      );
    const worth = Math.round((claim.amount * rate.centsPer100) / 100);
    const used = perDiem
      .filter(({ to, date }) => to === from && date === claim.date)
      .reduce((sum, { cents }) => sum + cents, 0);
    const cents = Math.max(0, Math.min(worth, rate.allowance - used));
    perDiem.push({ receipt, to: from, date: claim.date, cents });
    const capped =
      cents < worth ? ` of ${money(worth)}, the rest of that day's allowance,` : "";
    return succeed(
      `Paid ${from} ${money(cents)}${capped} for ${claim.amount} ${rate.currency}.`,
    );
  },
});

export const draftRequest = handler({
  name: "draft_request",
  description: "Drafts a note that asks the sender for what is missing.",
  args: Claim,
  use({ receipt, from, read }, { drafts }) {
    const gaps = gapsIn(read);
    const wanted = gaps.length > 0 ? `the ${list(gaps)}` : "all the details";
    const text = `${from}, we could not read ${wanted} on receipt ${receipt}. Could you send a clearer copy?`;
    drafts.push({ receipt, text });
    return succeed(`Drafted: “${text}”`);
  },
});

export const queueForReview = handler({
  name: "queue_for_review",
  description: "Puts a receipt in a person's queue, with the reason.",
  args: z.strictObject({ receipt: z.string(), why: z.string() }),
  use(item, { queue }) {
    queue.push(item);
    return succeed(`Queued for a person: ${item.why}`);
  },
});

export const writeAuditLine = handler({
  name: "write_audit_line",
  description: "Adds the run's one line to the audit log.",
  args: AuditLine,
  use(line, { audit }) {
    audit.push(line);
    return succeed("The audit log gains one line.");
  },
});

export const tools = [
  logExpense,
  claimPerDiem,
  draftRequest,
  queueForReview,
  writeAuditLine,
];
