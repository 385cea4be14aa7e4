import * as z from "zod/mini";
import type { ToolSpec } from "../../engine/tool";
import { topics } from "./content";
import { Action, handToPerson, OrderId, type Outcome, type Proposal } from "./proposal";

const words = z.string().check(z.maxLength(200));
const actions = z.array(Action).check(z.minLength(1), z.maxLength(3));

const readMoves = [
  z.strictObject({ tool: z.literal("get_order"), order_id: OrderId }),
  z.strictObject({ tool: z.literal("list_orders") }),
  z.strictObject({ tool: z.literal("get_payments"), order_id: OrderId }),
  z.strictObject({ tool: z.literal("get_policy"), topic: z.enum(topics) }),
] as const;

const endingMoves = [
  z.strictObject({ tool: z.literal("resolve"), actions, reply: words }),
  z.strictObject({ tool: z.literal("reply_only"), reply: words }),
  z.strictObject({ tool: z.literal("ask_customer"), reply: words }),
  z.strictObject({ tool: z.literal("hand_to_person"), reason: words }),
] as const;

const descriptions: Record<Outcome, string> = {
  resolve: "Finish with a reship, a return label or a refund.",
  reply_only: "Finish with an answer and no action.",
  ask_customer: "Finish by asking which order is meant.",
  hand_to_person: "Finish by passing the ticket to a person.",
};

/** The same endings, as native tools. */
export const endings: ToolSpec[] = endingMoves.flatMap(({ shape: { tool, ...args } }) =>
  tool.def.values.map((name) => ({
    name,
    description: descriptions[name],
    args: z.strictObject(args),
  })),
);

export const Ending = z.union(endingMoves);
export type Ending = z.infer<typeof Ending>;

/** One thing that an agent can do next. */
export const Move = z.union([...readMoves, ...endingMoves]);
export type Move = z.infer<typeof Move>;
export type Read = Exclude<Move, Ending>;

export function isEnding(move: Move): move is Ending {
  return endings.some(({ name }) => name === move.tool);
}

export function toProposal(ending: Ending): Proposal {
  if (ending.tool === "hand_to_person") return handToPerson(ending.reason);
  const { tool: outcome, reply } = ending;
  const actions = ending.tool === "resolve" ? ending.actions : [];
  return { outcome, actions, why: "The model chose this.", reply };
}
