import { answered, chat } from "../../../engine/model";
import type { Prompt } from "../../../engine/run";
import type { Proposal } from "../proposal";
import { languageOf } from "../wording";

const instructions = `You write replies for a homeware shop's support desk.
Tell the customer the facts given, in one or two short, friendly sentences. Promise nothing else. Do not sign.`;

function brief(ticket: string, facts: string): string {
  const language = languageOf(ticket) === "es" ? "Spanish" : "English";
  return `Customer: ${ticket}\nFacts: ${facts}\nReply in ${language}.`;
}

const examples = [
  brief("Order 8120 came chipped.", "We will send a replacement for order 8120."),
  answered("Sorry about that. We will send a replacement for order 8120."),
  brief("¿Cuándo llega mi pedido 8305?", "Order 8305 is on its way and due in 2 days."),
  answered("Su pedido 8305 está en camino y llegará en 2 días."),
];

export function replyPrompt(ticket: string, { why }: Proposal): Prompt {
  return { messages: chat(instructions, examples, brief(ticket, why)), maxTokens: 90 };
}
