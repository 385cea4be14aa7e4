// The wording that a worked example and a real run share.
import { answered, type ChatTurn } from "../../../engine/model";
import type { Topic } from "../content";

/** A step that the model took, and what it was told back. */
export interface Turn {
  said: string;
  observation: string;
}

export function ticketText(ticket: string, orders: string): string {
  return `Their orders: ${orders || "none"}\nNew ticket: ${ticket}`;
}

export function withRule(facts: string, rule: string): string {
  return `${facts}\nRule: ${rule}`;
}

export function withRuling(facts: string, gives: string): string {
  return `${facts} The policy gives: ${gives}.`;
}

/** Left alone, the model drops one request of two. */
export function reminder(open: readonly Topic[], requests: number): string {
  if (open.length > 0) return `\nStill to look up: ${open.join(", ")}.`;
  return requests > 1 ? "\nNow finish both requests in one step." : "";
}

export function conversation(first: string, turns: readonly Turn[]): ChatTurn[] {
  const told = ({ said, observation }: Turn): ChatTurn[] => [
    answered(said),
    `Result: ${observation}`,
  ];
  return [first, ...turns.flatMap(told)];
}
