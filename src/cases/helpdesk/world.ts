import type { Rulebook } from "../../engine/plans/rulebook";
import type { Run } from "../../engine/run";
import type { Keywords, Policy, Shop, Task } from "./content";
import type { Action, Proposal } from "./proposal";

/** All that a design may know before it calls a tool. */
export interface HelpdeskInput {
  ticket: string;
  policy: Policy;
  keywords: Keywords;
  rulebook: Rulebook;
}

/** The world behind the tools. Each run gets a fresh one. */
export interface World {
  shop: Shop;
  policy: Policy;
  customer: string;
  faults: Map<string, "timeout_once" | "timeout" | "refuse">;
  /** Finished writes, by idempotency key. */
  ledger: Map<string, Action>;
}

export type HelpdeskRun = Run<World, Proposal>;

export function openWorld(
  shop: Shop,
  policy: Policy,
  task: Pick<Task, "customer" | "faults">,
): World {
  const faults = new Map(Object.entries(task.faults ?? {}));
  return { shop, policy, customer: task.customer, faults, ledger: new Map() };
}
