import * as z from "zod/mini";
import { TaskId, taskList } from "../../measure/case";

/** An invoice as the gates see it. Amounts are in cents. */
export const Invoice = z.strictObject({
  supplier: z.string(),
  number: z.string(),
  order: z.nullable(z.string()),
  lines: z.array(z.int()),
  total: z.int(),
});
export type Invoice = z.infer<typeof Invoice>;

export const Order = z.strictObject({
  id: z.string(),
  supplier: z.string(),
  total: z.int(),
});
export type Order = z.infer<typeof Order>;

/** A line of the ledger: a debt that will be paid. */
export const Entry = z.omit(Invoice, { lines: true });
export type Entry = z.infer<typeof Entry>;

/** `world.yaml`. */
export const Books = z.strictObject({
  version: z.literal(1),
  tolerancePercent: z.number().check(z.minimum(0)),
  orders: z.array(Order),
  ledger: z.array(Entry),
});
export type Books = z.infer<typeof Books>;

const Outcome = z.enum(["posted", "duplicate", "held"]);

/** `entry` is the ledger's line: for a duplicate, the one that was already there. */
export const Posting = z.strictObject({
  outcome: z.enum(["posted", "duplicate"]),
  entry: Entry,
});
export type Posting = z.infer<typeof Posting>;

const Hold = z.strictObject({ outcome: z.literal("held"), why: z.string() });
export const Proposal = z.union([Posting, Hold]);
export type Proposal = z.infer<typeof Proposal>;

export function hold(why: string): Proposal {
  return { outcome: "held", why };
}

/** What code reads from a PDF. `scanned` counts the pages that held no text, and went to text recognition. */
export const Extracted = z.strictObject({
  text: z.string(),
  pages: z.int(),
  scanned: z.int(),
});
export type Extracted = z.infer<typeof Extracted>;

export const Task = z.strictObject({
  id: TaskId,
  slice: z.string(),
  text: z.string().check(z.minLength(1)),
  /** With it, `text` is the stored reading of `pdfs/ID.pdf`, so that a replay need not open the file. */
  pdf: z.optional(z.omit(Extracted, { text: true })),
  /** What a faultless reader would extract. No design sees it. */
  printed: Invoice,
  expected: Outcome,
  why: z.optional(z.string()),
});
export type Task = z.infer<typeof Task>;

/** `tasks.yaml` and `dev-tasks.yaml`. */
export const Tasks = z.strictObject({ version: z.literal(1), tasks: taskList(Task) });
