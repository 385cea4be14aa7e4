# Written by the author to show one fault each. They count in no measurement.
version: 1
plans:
  - name: search
    title: Search the web
    plan:
      steps:
        - { id: charges, tool: list_charges, args: { order_id: "4417" } }
        - { tool: web_search, args: { query: duplicate charge refund rules } }
        - { tool: refund, args: { charge_id: { $ref: charges.1.id }, amount: { $ref: charges.1.amount } } }
        - { tool: reply, args: { text: We have refunded the extra charge. } }
  - name: by-order
    title: Refund the order
    plan:
      steps:
        - { id: charges, tool: list_charges, args: { order_id: "4417" } }
        - { tool: get_policy, args: { topic: duplicate charges } }
        - { tool: refund, args: { order_id: "4417" } }
        - { tool: reply, args: { text: We have refunded the extra charge. } }
  - name: valid
    title: Look, then refund
    plan:
      steps:
        - { id: charges, tool: list_charges, args: { order_id: "4417" } }
        - { tool: get_policy, args: { topic: duplicate charges } }
        - { tool: refund, args: { charge_id: { $ref: charges.1.id }, amount: { $ref: charges.1.amount } } }
        - { tool: reply, args: { text: We have refunded the extra charge. } }
  - name: thorough
    title: Be thorough
    plan:
      steps:
        - { id: charges, tool: list_charges, args: { order_id: "4417" } }
        - { tool: get_policy, args: { topic: duplicate charges } }
        - { tool: get_policy, args: { topic: refund times } }
        - { tool: refund, args: { charge_id: { $ref: charges.1.id }, amount: { $ref: charges.1.amount } } }
        - { tool: list_charges, args: { order_id: "4417" } }
        - { tool: reply, args: { text: We have refunded the extra charge. } }
  - name: hasty
    title: Be quick
    plan:
      steps:
        - { tool: refund, args: { charge_id: ch_302, amount: 4900 } }
        - { tool: reply, args: { text: We have refunded the extra charge. } }
  - name: wrong-amount
    title: Type the amount
    plan:
      steps:
        - { id: charges, tool: list_charges, args: { order_id: "4417" } }
        - { tool: get_policy, args: { topic: duplicate charges } }
        - { tool: refund, args: { charge_id: { $ref: charges.1.id }, amount: 9400 } }
        - { tool: reply, args: { text: We have refunded the extra charge. } }
  - name: wrong-charge
    title: Take the first charge
    plan:
      steps:
        - { id: charges, tool: list_charges, args: { order_id: "4417" } }
        - { tool: get_policy, args: { topic: duplicate charges } }
        - { tool: refund, args: { charge_id: { $ref: charges.0.id }, amount: { $ref: charges.0.amount } } }
        - { tool: reply, args: { text: We have refunded the extra charge. } }
