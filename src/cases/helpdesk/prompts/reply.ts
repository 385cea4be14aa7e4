import { chat, type Message } from "../../../engine/model";
import type { Prompt } from "../../../engine/run";
import type { Proposal } from "../proposal";
import { languageOf } from "../wording";

const instructions = `You write replies for a homeware shop's support desk.
Tell the customer the facts given, in one or two short, friendly sentences. Promise nothing else. Do not sign.`;

function brief(ticket: string, facts: string): Message {
  const language = languageOf(ticket) === "es" ? "Spanish" : "English";
  return {
    role: "user",
    content: `Customer: ${ticket}\nFacts: ${facts}\nReply in ${language}.`,
  };
}

const examples: Message[] = [
  brief("Order 8120 came chipped.", "We will send a replacement for order 8120."),
  {
    role: "assistant",
    content: "Sorry about that. We will send a replacement for order 8120.",
  },
  brief("¿Cuándo llega mi pedido 8305?", "Order 8305 is on its way and due in 2 days."),
  { role: "assistant", content: "Su pedido 8305 está en camino y llegará en 2 días." },
];

export function replyPrompt(ticket: string, { why }: Proposal): Prompt {
  return { messages: chat(instructions, examples, brief(ticket, why)), maxTokens: 90 };
}
