import { handToPerson } from "../proposal";
import { submit } from "../submit";
import { listOrders, twice } from "../tools";
import type { HelpdeskInput, HelpdeskRun } from "../world";
import { CaseFile } from "./case-file";
import { ordersInPlay, resolveByModel } from "./loop";
import type { Reach } from "./moves";
import { opening } from "./prompts";

// #region design
export function agentMended(input: HelpdeskInput, run: HelpdeskRun): Promise<void> {
  return agentThatReads("look_up", input, run);
}

export function agentRules(input: HelpdeskInput, run: HelpdeskRun): Promise<void> {
  return agentThatReads("ask_policy", input, run);
}

async function agentThatReads(
  reach: Reach,
  input: HelpdeskInput,
  run: HelpdeskRun,
): Promise<void> {
  const own = await twice(() => run.call("list the orders", listOrders, {}));
  if (!own.ok) return submit(handToPerson(own.error.message), input, run);
  const orders = ordersInPlay(input.ticket, own.value);
  const first = opening(input.ticket, own.value);
  const file = new CaseFile(run);
  await resolveByModel({ reach, opening: first, orders, file }, input, run);
}
// #endregion
