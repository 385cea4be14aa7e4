import type { Policy } from "../content";

export function policyText({ handOffs, rules }: Policy): string {
  const reasons = Object.values(handOffs).map((reason) => `- ${reason}`);
  const lines = Object.entries(rules).map(([topic, rule]) => `- ${topic}: ${rule}`);
  return `Hand to a person when:\n${reasons.join("\n")}\n\nOtherwise follow the rule for the request:\n${lines.join("\n")}`;
}

export const endingsText = `{"tool":"resolve","actions":[...],"reply":"..."} with actions from:
  {"type":"reship","order_id":"..."}
  {"type":"return_label","order_id":"..."}
  {"type":"refund","order_id":"...","payment_id":"...","amount_cents":0}
{"tool":"reply_only","reply":"..."}
{"tool":"ask_customer","reply":"..."}
{"tool":"hand_to_person","reason":"..."}
A reply is one short sentence in the customer's language.`;

export const lookFirst =
  "You know no dates or payments until you look them up. Never guess: your first step is a lookup or hand_to_person. If the ticket has no order number, start with list_orders.";

export function opening(ticket: string): string {
  return `New ticket: ${ticket}\nWhat is it about, and what is your first step?`;
}
