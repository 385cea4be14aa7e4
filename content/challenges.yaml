# Written by the author. No answer is stored here: the checker supplies each key, and grades each plan.
version: 1
challenges:
  - id: policy-first
    kind: verdict
    title: The policy comes first
    rulebook: refund
    plan:
      steps:
        - &policy { id: policy, tool: get_policy, args: { topic: duplicate charges } }
        - &charges { id: charges, tool: list_charges, args: { order_id: "4417" } }
        - &refund {
            tool: refund,
            args: { charge_id: { $ref: charges.1.id }, amount: { $ref: charges.1.amount } },
          }
        - &reply { tool: reply, args: { text: We have refunded the extra charge. } }
    why: The rulebook orders the refund after the policy. It says nothing about which read comes first.
  - id: policy-late
    kind: verdict
    title: All four tools
    rulebook: refund
    plan: { steps: [*charges, *refund, *policy, *reply] }
    why: Every step is there, but a policy check after the refund protects nobody.
  - id: only-words
    kind: verdict
    title: Only words
    rulebook: refund
    plan: { steps: [*reply] }
    why: It breaks no rule, and it tells the customer something false. The checker knows the rules and not the goal.
  - id: dollars
    kind: name
    title: Forty-nine dollars
    rulebook: refund
    rules: [unknown-tool, arguments, reference, order, last-step]
    plan:
      steps:
        [
          *charges,
          *policy,
          { tool: refund, args: { charge_id: { $ref: charges.1.id }, amount: $49 } },
          *reply,
        ]
    why: The amount is text, and the tool takes a whole number of cents.
  - id: three-faults
    kind: name
    title: Eager to please
    rulebook: refund
    rules: [reference, order, last-step, step-limit, call-limit]
    plan: { steps: [*policy, *refund, *reply, *charges] }
    why: One misplaced step breaks two rules. The refund points at a list that comes later, and the reply is no longer last.
  - id: mend-order
    kind: mend
    title: Put it in order
    rulebook: refund
    plan: { steps: [*reply, *refund, *policy, *charges] }
    solution: { steps: [*charges, *policy, *refund, *reply] }
    why: Either read may go first, so there are two right answers.
  - id: mend-values
    kind: mend
    title: Accepted, and wrong
    rulebook: refund
    plan:
      steps:
        [*charges, *policy, { tool: refund, args: { charge_id: { $ref: charges.0.id }, amount: 49 } }, *reply]
    solution: { steps: [*charges, *policy, *refund, *reply] }
    why: The checker had no complaint. Both faults were in the values, which only the guard sees.
  - id: both-backup
    kind: verdict
    title: Straight to the backup
    rulebook: weather
    situation: { task: { cities: [Paris], fahrenheit: false }, failures: [{ city: Tokyo, source: primary }] }
    plan:
      goal: Use the source that works.
      steps:
        - &parisBackup { step_id: paris, operation: read_weather, city: Paris, source: backup }
        - { step_id: brief, operation: write_brief, inputs: [paris] }
    why: The failure was Tokyo's. A failure is a fact about one source and one city, and it licenses nothing else.
  - id: mixed-units
    kind: name
    title: Half converted
    rulebook: weather
    rules: [reference, city, source, conversion, brief]
    plan:
      goal: Compare the two in Fahrenheit.
      steps:
        - &tokyo { step_id: tokyo, operation: read_weather, city: Tokyo, source: primary }
        - &paris { step_id: paris, operation: read_weather, city: Paris, source: primary }
        - &tokyoF { step_id: tokyo_f, operation: convert_temperature, inputs: [tokyo] }
        - { step_id: paris_f, operation: convert_temperature, inputs: [tokyo_f] }
        - &brief { step_id: brief, operation: write_brief, inputs: [tokyo_f, paris_f] }
    why: A name proves nothing. The step called paris_f converts Tokyo a second time, so the brief never gets Paris.
  - id: write-weather
    kind: write
    title: One city, from nothing
    rulebook: weather
    situation: { task: { cities: [Paris], fahrenheit: true } }
    plan: { goal: Write the weather brief., steps: [] }
    solution:
      goal: Write the weather brief.
      steps:
        - *paris
        - &parisF { step_id: paris_f, operation: convert_temperature, inputs: [paris] }
        - { step_id: brief, operation: write_brief, inputs: [paris_f] }
    why: Read, convert, brief. The names are yours to choose.
  - id: write-refund
    kind: write
    title: A refund, from nothing
    rulebook: refund
    plan: { steps: [] }
    solution: { steps: [*charges, *policy, *refund, *reply] }
    why: A plan that passes the checker and the guard has looked before it acts.
  - id: replan-kept
    kind: replan
    title: Paris is down
    rulebook: weather
    situation:
      completed: { tokyo: { city: Tokyo, fahrenheit: false } }
      failures: [{ city: Paris, source: primary }]
    plan: { goal: Write the weather brief., steps: [*tokyo, *paris, *tokyoF, *parisF, *brief] }
    solution: { goal: Write the weather brief., steps: [*parisBackup, *tokyoF, *parisF, *brief] }
    why: Sending the first plan again is a retry. A replan keeps Tokyo's reading and goes round the failure.
  - id: replan-late
    kind: replan
    title: Nearly there
    rulebook: weather
    situation:
      completed: { a: { city: Tokyo, fahrenheit: false }, b: { city: Tokyo, fahrenheit: true } }
      failures: [{ city: Paris, source: primary }]
    plan: { goal: Write the weather brief., steps: [] }
    solution:
      goal: Write the weather brief.
      steps: [*parisBackup, *parisF, { step_id: brief, operation: write_brief, inputs: [b, paris_f] }]
    why: Finished work is there to be used. Tokyo needs no step at all, only a place in the brief.
