import { answered, type ChatTurn, chat, type Message } from "../../../engine/model";
import type { Prompt } from "../../../engine/run";
import type { Turn } from "../harness";
import type { HelpdeskInput } from "../world";
import { episodes } from "./episodes";
import { lookFirst, opening, policyText } from "./policy";

function instructions({ policy }: HelpdeskInput): string {
  return `You handle tickets for a homeware shop. Each ticket is from a new customer.
Answer every turn with exactly one tool call. If a tool times out, try it once more.
A reply is one short sentence in the customer's language.

${policyText(policy)}

${lookFirst}`;
}

const examples = episodes.flatMap(({ ticket, steps }, episode) => [
  opening(ticket),
  ...steps.flatMap(({ move: { tool, ...args }, result }, step): Message[] => {
    const id = `example${episode}${step}`;
    return [
      { ...answered(""), toolCalls: [{ id, name: tool, arguments: JSON.stringify(args) }] },
      { role: "tool", content: JSON.stringify(result ?? "Done."), toolCallId: id },
    ];
  }),
]);

/** Every tool call needs its answer. Prose, or a call that was cut off, is answered as the user. */
function exchange({ reply, observation }: Turn): ChatTurn[] {
  const content = reply?.text ?? "";
  const toolCalls = reply?.finish === "stop" ? (reply.toolCalls ?? []) : [];
  if (toolCalls.length === 0) return [answered(content), observation];
  return [
    { role: "assistant", content, toolCalls },
    ...toolCalls.map(
      ({ id }): Message => ({ role: "tool", content: observation, toolCallId: id }),
    ),
  ];
}

export function agentToolsPrompt(input: HelpdeskInput, turns: readonly Turn[]): Prompt {
  const history = turns.flatMap(exchange);
  const messages = chat(instructions(input), examples, opening(input.ticket), history);
  return { messages, maxTokens: 200 };
}
