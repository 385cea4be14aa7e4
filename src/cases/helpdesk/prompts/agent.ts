import * as z from "zod/mini";
import { answered, chat } from "../../../engine/model";
import type { Prompt } from "../../../engine/run";
import type { Turn } from "../harness";
import { Move } from "../moves";
import { getOrder, getPayments, getPolicy, listOrders } from "../tools";
import type { HelpdeskInput } from "../world";
import { episodes } from "./episodes";
import { endingsText, lookFirst, opening, policyText } from "./policy";

export const Thought = z.string().check(z.maxLength(120));
export const NextStep = z.strictObject({ thought: Thought, step: Move });

function instructions({ policy }: HelpdeskInput): string {
  return `You handle tickets for a homeware shop, one step at a time. Each ticket is from a new customer.
Answer in JSON: {"thought":"a few words","step":{...}}.

Steps that look something up:
{"tool":"get_order","order_id":"..."} ${getOrder.description}
{"tool":"list_orders"} ${listOrders.description}
{"tool":"get_payments","order_id":"..."} ${getPayments.description}
{"tool":"get_policy","topic":"..."} ${getPolicy.description}
If a tool times out, try it once more.

Steps that finish the ticket:
${endingsText}

${policyText(policy)}

${lookFirst}`;
}

const examples = episodes.flatMap(({ ticket, steps }) => [
  opening(ticket),
  ...steps.flatMap(({ thought, move, result }) => [
    answered({ thought, step: move }),
    ...(result ? [`Result: ${JSON.stringify(result)}`] : []),
  ]),
]);

export function agentPrompt(input: HelpdeskInput, turns: readonly Turn[]): Prompt {
  const history = turns.flatMap(({ reply, observation }) => [
    answered(reply?.text ?? ""),
    `Result: ${observation}`,
  ]);
  const messages = chat(instructions(input), examples, opening(input.ticket), history);
  return { messages, maxTokens: 200 };
}
