import * as z from "zod/mini";
import { tryJson } from "../../src/importers/try-json";
import { apis } from "../../src/providers/connect";
import { saveDraft, savedDraft } from "../progress/saved";
import { Session } from "./session";
import { connectionItem } from "./use-live";

/** The key is no part of what is remembered. */
export const Address = z.object({ baseUrl: z.string(), api: z.enum(apis), model: z.string() });
export type Address = z.infer<typeof Address>;
const Connection = z.object({ endpoint: Address, cap: z.int(), used: z.int(), keyed: z.boolean() });
const draft = "live-model";

export function lastAddress(): Address {
  return Address.safeParse(tryJson(savedDraft(draft))).data ?? { baseUrl: "", api: "chat", model: "" };
}

export function rememberAddress(address: Address): void {
  saveDraft(draft, JSON.stringify(address));
}

/** For the tab's next page. */
export function rememberConnection(session: Session | null): void {
  try {
    if (session) sessionStorage.setItem(connectionItem, JSON.stringify(Connection.parse(session)));
    else sessionStorage.removeItem(connectionItem);
  } catch {
    // With storage blocked, the next page starts with no live model.
  }
}

/** The last page's session, or the name of its model if that needs the key again. */
export function resumed(): Session | string | null {
  try {
    const { endpoint, cap, used, keyed } = Connection.parse(tryJson(sessionStorage.getItem(connectionItem)));
    return keyed ? endpoint.model : new Session({ ...endpoint, key: null }, cap, used);
  } catch {
    return null;
  }
}
