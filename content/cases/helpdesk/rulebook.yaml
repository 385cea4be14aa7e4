# The planner may plan reads and nothing else.
version: 1
maxSteps: 6
tools:
  list_orders: { maxCalls: 1 }
  get_order: { args: { order_id: string }, maxCalls: 3 }
  get_payments: { args: { order_id: string }, maxCalls: 3 }
  get_policy: { args: { topic: { enum: [delivery, damaged_or_wrong, return, double_charge] } }, maxCalls: 2 }
