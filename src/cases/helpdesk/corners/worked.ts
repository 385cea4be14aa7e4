import { answered, type ChatTurn } from "../../../engine/model";
import type { Policy } from "../content";
import type { Example } from "./examples";
import type { Ending, Reach, Reading, Said } from "./moves";
import { conversation, reminder, ticketText, withRule, withRuling } from "./turns";

/** One example, as the design with this reach would work it. */
export function worked(example: Example, reach: Reach, policy: Policy): ChatTurn[] {
  const first = ticketText(example.ticket, example.orders);
  const requests = "requests" in example ? example.requests : [];
  const step = endingOf(example);
  const answer: (said: Said) => ChatTurn = answered;

  if (reach === "none") {
    const thoughts = requests.map(
      ({ fact, rule, reason, gives }) => `${fact} ${rule} ${reason}: ${gives}.`,
    );
    const count = requests.length > 1 ? "Two requests." : "One request.";
    const thought = "reason" in example ? example.reason : [count, ...thoughts].join(" ");
    return [
      [...recordsOf(example), first].join("\n"),
      answer({ ...readingOf(example), thought, step }),
    ];
  }

  const plan =
    requests.length > 1 ? "Two requests. Look up the first." : "One request. Look it up.";
  const opens = {
    ...readingOf(example),
    thought: "reason" in example ? example.reason : plan,
  };
  const thoughts = requests.map(({ reason, gives }, at) => {
    const earlier = requests[at - 1];
    const recap = earlier
      ? `Both. First: ${earlier.gives} for ${earlier.order_id}. Second: `
      : "";
    return {
      thought: `${recap}${reach === "look_up" ? reason : "The policy gives"}: ${gives}.`,
    };
  });
  const turns = requests.map(({ topic, order_id, fact, gives }, at) => {
    const read = { tool: reach, request: topic, order_id };
    const found =
      reach === "look_up" ? withRule(fact, policy.rules[topic]) : withRuling(fact, gives);
    const open = requests.slice(at + 1).map(({ topic }) => topic);
    return {
      said: JSON.stringify({ ...(thoughts[at - 1] ?? opens), step: read }),
      observation: found + reminder(open, requests.length),
    };
  });
  return [...conversation(first, turns), answer({ ...(thoughts.at(-1) ?? opens), step })];
}

function ordersOf({ orders }: Example): string[] {
  return orders.match(/[0-9]{4}/g) ?? [];
}

function readingOf(example: Example): Reading {
  const { summary, language = "English" } = example;
  const requests =
    "requests" in example
      ? example.requests.map(({ topic, order_id }) => ({
          about: topic,
          orders_that_fit: [order_id],
        }))
      : [{ about: example.about, orders_that_fit: ordersOf(example) }];
  return { summary, language, requests };
}

/** Like a real brief, it holds records that the ticket has no use for. */
function recordsOf(example: Example): string[] {
  const facts = "requests" in example ? example.requests.map(({ fact }) => fact) : [];
  return ordersOf(example).flatMap((id) => [
    facts.find((fact) => fact.startsWith(`Order ${id}`)) ??
      `Order ${id} is on its way and due in 3 days.`,
    facts.find((fact) => fact.startsWith(`Payments on ${id}`)) ??
      `Payments on ${id}: $25.00 captured.`,
  ]);
}

function endingOf(example: Example): Ending {
  if ("ending" in example) return example.ending;
  const { requests, reply } = example;
  if (requests.some(({ gives }) => gives === "hand_to_person"))
    return { tool: "hand_to_person" };
  const actions = requests.flatMap(({ gives, order_id }) =>
    gives === "reply_only" || gives === "hand_to_person" ? [] : { type: gives, order_id },
  );
  return actions.length > 0
    ? { tool: "resolve", actions, reply }
    : { tool: "reply_only", reply };
}
