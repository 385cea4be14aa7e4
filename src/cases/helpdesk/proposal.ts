import * as z from "zod/mini";
import { list } from "../../engine/words";
import { formatCents } from "../../measure/format";

export const OrderId = z.string().check(z.regex(/^[0-9]{4}$/));

export const Action = z.union([
  z.strictObject({ type: z.enum(["reship", "return_label"]), order_id: OrderId }),
  z.strictObject({
    type: z.literal("refund"),
    order_id: OrderId,
    payment_id: z.string().check(z.maxLength(8)),
    amount_cents: z.int().check(z.minimum(1), z.maximum(999999)),
  }),
]);
export type Action = z.infer<typeof Action>;

export const Outcome = z.enum(["resolve", "reply_only", "ask_customer", "hand_to_person"]);
export type Outcome = z.infer<typeof Outcome>;

export const Proposal = z.object({
  outcome: Outcome,
  actions: z.array(Action),
  /** The facts behind the outcome, in a sentence or two. */
  why: z.string(),
  /** Present when the model that decided also worded the reply. */
  reply: z.optional(z.string()),
});
export type Proposal = z.infer<typeof Proposal>;

export function resolve(action: Action, why: string): Proposal {
  return { outcome: "resolve", actions: [action], why };
}

const noAction = (outcome: Outcome, why: string): Proposal => ({
  outcome,
  actions: [],
  why,
});
export const replyOnly = (why: string): Proposal => noAction("reply_only", why);
export const askCustomer = (why: string): Proposal => noAction("ask_customer", why);
export const handToPerson = (why: string): Proposal => noAction("hand_to_person", why);

export function describeAction(action: Action): string {
  switch (action.type) {
    case "reship":
      return `reship order ${action.order_id}`;
    case "return_label":
      return `send a return label for order ${action.order_id}`;
    case "refund":
      return `refund ${formatCents(action.amount_cents)} of payment ${action.payment_id} on order ${action.order_id}`;
  }
}

export function describeResult(outcome: Outcome, actions: readonly Action[] = []): string {
  switch (outcome) {
    case "resolve":
      return list(actions.map(describeAction));
    case "reply_only":
      return "reply, with no action";
    case "ask_customer":
      return "ask the customer";
    case "hand_to_person":
      return "hand to a person";
  }
}
