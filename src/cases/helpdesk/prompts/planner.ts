import * as z from "zod/mini";
import { chat, exchange } from "../../../engine/model";
import type { Executed } from "../../../engine/plans/execute";
import type { Prompt } from "../../../engine/run";
import { topics } from "../content";
import { Ending } from "../moves";
import { OrderId } from "../proposal";
import { getOrder, getPayments, getPolicy, listOrders } from "../tools";
import type { HelpdeskInput } from "../world";
import { Thought } from "./agent";
import { episodes } from "./episodes";
import { endingsText, policyText } from "./policy";

const id = z.string().check(z.maxLength(12));
const orderId = z.union([
  OrderId,
  z.strictObject({ $ref: z.string().check(z.maxLength(30)) }),
]);

export const ReadPlan = z.strictObject({
  steps: z.array(
    z.union([
      z.strictObject({
        id,
        tool: z.enum(["get_order", "get_payments"]),
        args: z.strictObject({ order_id: orderId }),
      }),
      z.strictObject({ id, tool: z.literal("list_orders"), args: z.strictObject({}) }),
      z.strictObject({
        id,
        tool: z.literal("get_policy"),
        args: z.strictObject({ topic: z.enum(topics) }),
      }),
    ]),
  ),
});

export const Resolution = z.strictObject({ thought: Thought, step: Ending });

const planning = `You plan the lookups that a homeware shop needs to answer a ticket. Answer in JSON: {"steps":[{"id":"...","tool":"...","args":{...}}]}.
get_order(order_id): ${getOrder.description}
get_payments(order_id): ${getPayments.description}
list_orders(): ${listOrders.description}
get_policy(topic): ${getPolicy.description}
An argument can point into an earlier result: {"$ref":"list.0.order_id"}.
For each order number in the ticket, plan get_order. Add get_payments if the order is late or was charged twice.
If the ticket has no order number, start with list_orders. Never make a number up. Plan no steps if no lookup can help.`;

const read = (id: string, tool: string, order_id: unknown): object => ({
  id,
  tool,
  args: { order_id },
});
const listed = (index: number): object => ({ $ref: `list.${index}.order_id` });
const everyOrder: object[] = [
  { id: "list", tool: "list_orders", args: {} },
  read("a", "get_order", listed(0)),
  read("b", "get_payments", listed(0)),
  read("c", "get_order", listed(1)),
  read("d", "get_payments", listed(1)),
];
const both = (order: string): object[] => [
  read("a", "get_order", order),
  read("b", "get_payments", order),
];
const plans: [ticket: string, steps: object[]][] = [
  ["The mugs in order 8120 are chipped.", [read("a", "get_order", "8120")]],
  ["My iron (8233) gave me a shock when I plugged it in.", []],
  ["Todavía no he recibido la almohada.", everyOrder],
  ["You took the money for 8561 two times.", both("8561")],
  ["Can I return #8457? It doesn't suit the room.", [read("a", "get_order", "8457")]],
  ["I paid double for the curtains that I bought.", everyOrder],
  ["It's been ages and order 8690 isn't here.", both("8690")],
];

export function planPrompt({ ticket }: HelpdeskInput): Prompt {
  const examples = plans.flatMap(([asked, steps]) => exchange(asked, { steps }));
  return { messages: chat(planning, examples, ticket), maxTokens: 240 };
}

const lookup = (tool: string, args: object, result: string): string =>
  `${tool}(${Object.values(args).join(", ")}): ${result}`;
const dossier = (ticket: string, lookups: string[]): string =>
  [`Ticket: ${ticket}`, ...lookups].join("\n");

const resolutions = episodes.flatMap(({ ticket, steps }) => {
  const lookups = steps.flatMap(({ move: { tool, ...args }, result }) =>
    result ? lookup(tool, args, JSON.stringify(result)) : [],
  );
  const last = steps.at(-1);
  return exchange(dossier(ticket, lookups), { thought: last?.thought, step: last?.move });
});

export function resolutionPrompt(
  { ticket, policy }: HelpdeskInput,
  record: readonly Executed[],
): Prompt {
  const instructions = `You resolve tickets for a homeware shop, from the lookups shown.
Answer in JSON: {"thought":"a few words","step":{...}}, where the step is one of:
${endingsText}

${policyText(policy)}`;
  // A blocked step only guessed at a result that was not there, which tells the model nothing.
  const lookups = record.flatMap((done) => {
    if (done.status === "blocked") return [];
    const result =
      done.status === "done" ? JSON.stringify(done.result) : `Error: ${done.message}`;
    return lookup(done.step.tool, done.args, result);
  });
  const messages = chat(instructions, resolutions, dossier(ticket, lookups));
  return { messages, maxTokens: 200 };
}
