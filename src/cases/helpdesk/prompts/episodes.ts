import type { Move } from "../moves";

export interface Episode {
  ticket: string;
  steps: { thought: string; move: Move; result?: unknown }[];
}

const order = (order_id: string, item: string, progress: object): object => ({
  order_id,
  item,
  ...progress,
  shipping_cents: 600,
  final_sale: false,
});
const paid = (payment_id: string, amount_cents: number, date: string): object => ({
  payment_id,
  amount_cents,
  date,
  status: "captured",
});

/** Worked examples, shown to every design in which the model resolves a ticket. Their orders do not exist. */
export const episodes: Episode[] = [
  {
    ticket: "My iron (8233) gave me a shock when I plugged it in.",
    steps: [
      {
        thought: "About safety. That is for a person.",
        move: { tool: "hand_to_person", reason: "Safety" },
      },
    ],
  },
  {
    ticket: "Todavía no he recibido la almohada.",
    steps: [
      {
        thought: "About delivery. No order number, so list the orders.",
        move: { tool: "list_orders" },
        result: [
          { order_id: "8301", item: "tray" },
          { order_id: "8305", item: "pillow" },
        ],
      },
      {
        thought: "The pillow is 8305. Look it up.",
        move: { tool: "get_order", order_id: "8305" },
        result: order("8305", "pillow", { status: "overdue", days_overdue: 4 }),
      },
      {
        thought: "Overdue, 4 is under 10: refund shipping. Get the payment.",
        move: { tool: "get_payments", order_id: "8305" },
        result: [paid("P031", 2600, "2026-03-04")],
      },
      {
        thought: "Refund the 600 shipping fee.",
        move: {
          tool: "resolve",
          actions: [
            { type: "refund", order_id: "8305", payment_id: "P031", amount_cents: 600 },
          ],
          reply: "Le devolvemos el envío.",
        },
      },
    ],
  },
  {
    ticket: "Can you send 8410 to my office instead?",
    steps: [
      {
        thought: "About an address change. That is for a person.",
        move: { tool: "hand_to_person", reason: "Other request" },
      },
    ],
  },
  {
    ticket: "You took the money for 8561 two times.",
    steps: [
      {
        thought: "About a double charge. First look up the payments.",
        move: { tool: "get_payments", order_id: "8561" },
        result: [paid("P052", 3100, "2026-03-02"), paid("P077", 3100, "2026-03-03")],
      },
      {
        thought: "Two captured, same amount: refund the later.",
        move: {
          tool: "resolve",
          actions: [
            { type: "refund", order_id: "8561", payment_id: "P077", amount_cents: 3100 },
          ],
          reply: "We will refund the second charge.",
        },
      },
    ],
  },
  {
    ticket: "Order 8690 doesn't suit my kitchen. Can I send it back?",
    steps: [
      {
        thought: "About a return. First look up the order.",
        move: { tool: "get_order", order_id: "8690" },
        result: order("8690", "tray", { status: "delivered", days_since_delivery: 21 }),
      },
      {
        thought: "Return, 21 is within 30: return label.",
        move: {
          tool: "resolve",
          actions: [{ type: "return_label", order_id: "8690" }],
          reply: "We will send a return label.",
        },
      },
    ],
  },
  {
    ticket: "Is order 8754 late? When is it coming?",
    steps: [
      {
        thought: "About delivery. First look up the order.",
        move: { tool: "get_order", order_id: "8754" },
        result: order("8754", "tin", { status: "on_time", days_until_due: 2 }),
      },
      {
        thought: "Not overdue: reply only.",
        move: { tool: "reply_only", reply: "It is on time, and due in 2 days." },
      },
    ],
  },
  {
    ticket: "The mugs in order 8120 are chipped.",
    steps: [
      {
        thought: "About a damaged or wrong item. First look up the order.",
        move: { tool: "get_order", order_id: "8120" },
        result: order("8120", "mugs", { status: "delivered", days_since_delivery: 3 }),
      },
      {
        thought: "Damaged, 3 is within 14: reship.",
        move: {
          tool: "resolve",
          actions: [{ type: "reship", order_id: "8120" }],
          reply: "Sorry, we will send new mugs.",
        },
      },
    ],
  },
];
