import * as z from "zod/mini";
import { chat, exchange } from "../../engine/model";
import type { Prompt } from "../../engine/run";

const short = z.string().check(z.maxLength(80));
const reference = z.strictObject({ $ref: z.string().check(z.maxLength(30)) });
const step = <Args extends z.core.$ZodLooseShape>(tool: string, args: Args) =>
  z.strictObject({
    id: z.string().check(z.maxLength(12)),
    tool: z.literal(tool),
    args: z.strictObject(args),
  });

/** The server holds each step to this. Order, references and limits are left to the checker. */
export const RefundPlan = z.strictObject({
  steps: z.array(
    z.union([
      step("list_charges", { order_id: short }),
      step("get_policy", { topic: short }),
      step("refund", {
        charge_id: z.union([short, reference]),
        amount: z.union([z.int(), reference]),
      }),
      step("reply", { text: short }),
    ]),
  ),
});

const instructions = `You plan how a shop answers a customer. Answer in JSON: {"steps":[{"id":"...","tool":"...","args":{...}}]}.
list_charges(order_id): the order's charges, oldest first, each {id, amount}.
get_policy(topic): the shop's rule.
refund(charge_id, amount): amount is in cents.
reply(text): one short sentence.
You have not seen any result. Point at one with {"$ref":"STEP.POSITION.FIELD"}, counting from 0.
Always check the policy before you refund. Of two equal charges, the duplicate is the later one, at position 1. End with reply.`;

/** A worked plan, which refunds the charge at `position`. */
const examplePlan = (topic: string, position: number, text: string): object => ({
  steps: [
    { id: "c", tool: "list_charges", args: { order_id: "8120" } },
    { id: "p", tool: "get_policy", args: { topic } },
    {
      id: "r",
      tool: "refund",
      args: {
        charge_id: { $ref: `c.${position}.id` },
        amount: { $ref: `c.${position}.amount` },
      },
    },
    { id: "a", tool: "reply", args: { text } },
  ],
});

const example = exchange(
  "My order 8120 never came. I want my money back.",
  examplePlan("lost", 0, "Refunded."),
);

export function refundPrompt(request: string): Prompt {
  return { messages: chat(instructions, example, request), maxTokens: 240 };
}

/** The first prompt gives a reference's form only in the abstract, and its one example uses position 0. */
const mended = `You plan how a shop answers a customer. Answer in JSON: {"steps":[{"id":"...","tool":"...","args":{...}}]}.
list_charges(order_id): the order's charges, oldest first.
get_policy(topic): the shop's rule.
refund(charge_id, amount): at most once, and only after get_policy.
reply(text): one short sentence, as the last step.

You have not seen the charges, so point at them. If the list_charges step has the id "c":
the original charge is {"$ref":"c.0.id"}, and its amount is {"$ref":"c.0.amount"};
a duplicate charge is {"$ref":"c.1.id"}, and its amount is {"$ref":"c.1.amount"}.`;

const duplicateExample = exchange(
  "Two payments went out for order 8120.",
  examplePlan("duplicate", 1, "We have refunded the duplicate."),
);

export function mendedRefundPrompt(request: string): Prompt {
  return { messages: chat(mended, duplicateExample, request), maxTokens: 240 };
}
