import * as z from "zod/mini";
import { fail, succeed, type Tool } from "../../engine/tool";
import type { Suppliers } from "./content";

/** The world behind the tools. Each run gets a fresh one. */
export interface Office {
  suppliers: Suppliers;
  done: string[];
}

const short = z.string().check(z.maxLength(30));

const singular = (item: string): string => item.trim().toLowerCase().replace(/s$/, "");

const order: Tool<Office, { qty: number; of: string }, string> = {
  name: "order",
  description: "Orders stock.",
  args: z.strictObject({ qty: z.int(), of: short }),
  result: z.string(),
  writes: true,
  use({ qty, of }, { suppliers, done }) {
    const meant = (item: string): boolean => singular(item) === singular(of);
    const gone = suppliers.soldOut.find(({ item }) => meant(item));
    if (gone)
      return fail(
        "refused",
        `Sold out. Two new errands: order ${qty} ${gone.substitute}, and tell Walt about ${gone.item}.`,
      );
    const item = suppliers.inStock.find(meant);
    if (!item) return fail("not-found", "No supplier sells that.");
    done.push(`order ${qty} ${item}`);
    return succeed("Ordered.");
  },
};

const cancel: Tool<Office, { id: number }, string> = {
  name: "cancel",
  description: "Cancels an earlier order.",
  args: z.strictObject({ id: z.int() }),
  result: z.string(),
  writes: true,
  use({ id }, { suppliers, done }) {
    const found = suppliers.orders.find((each) => each.id === String(id));
    if (!found) return fail("not-found", "There is no such order.");
    if (found.shipped)
      return fail("refused", `Already shipped. One new errand: tell Ines about ${id}.`);
    done.push(`cancel ${id}`);
    return succeed("Cancelled.");
  },
};

const tell: Tool<Office, { who: string; about: string }, string> = {
  name: "tell",
  description: "Sends a colleague a note.",
  args: z.strictObject({ who: z.enum(["Walt", "Ines", "Noor"]), about: short }),
  result: z.string(),
  writes: true,
  use({ who }, { done }) {
    done.push(`tell ${who}`);
    return succeed("Sent.");
  },
};

export const tools: Tool<Office, unknown, string>[] = [order, cancel, tell];
