version: 1
maxSteps: 5
tools:
  list_charges:
    args: { order_id: string }
  get_policy:
    args: { topic: string }
  refund:
    args: { charge_id: string, amount: integer }
    after: [get_policy]
    maxCalls: 1
  reply:
    args: { text: string }
lastStep: reply
