# Starting points for the plan lab, written by the author. The build runs each solution.
version: 1
exercises:
  - name: refund
    title: Mend a refund plan
    rulebook: refund
    plan:
      steps:
        - &charges { id: charges, tool: list_charges, args: { order_id: "4417" } }
        - { tool: refund, args: { charge_id: { $ref: charges.1.id }, amount: 49 } }
        - &reply { tool: reply, args: { text: We have refunded the extra charge. } }
    solution:
      steps:
        - *charges
        - { tool: get_policy, args: { topic: duplicate charges } }
        - { tool: refund, args: { charge_id: { $ref: charges.1.id }, amount: { $ref: charges.1.amount } } }
        - *reply
  - name: weather
    title: Build a weather plan
    rulebook: weather
    plan:
      goal: Write the weather brief.
      steps:
        - &tokyo { step_id: tokyo, operation: read_weather, city: Tokyo, source: primary }
        - &tokyoF { step_id: tokyo_f, operation: convert_temperature, inputs: [tokyo] }
        - { step_id: brief, operation: write_brief, inputs: [tokyo_f] }
    solution: &whole
      goal: Write the weather brief.
      steps:
        - *tokyo
        - { step_id: paris, operation: read_weather, city: Paris, source: primary }
        - *tokyoF
        - &parisF { step_id: paris_f, operation: convert_temperature, inputs: [paris] }
        - &brief { step_id: brief, operation: write_brief, inputs: [tokyo_f, paris_f] }
  - name: replan
    title: Replan after a failure
    rulebook: weather
    situation:
      completed: { tokyo: { city: Tokyo, fahrenheit: false } }
      failures: [{ city: Paris, source: primary }]
    plan: *whole
    solution:
      goal: Write the weather brief.
      steps:
        [{ step_id: paris, operation: read_weather, city: Paris, source: backup }, *tokyoF, *parisF, *brief]
  - name: own
    title: Bring your own
    rules: |
      version: 1
      maxSteps: 4
      tools:
        run_tests:
          args: { branch: string }
        deploy:
          args: { branch: string, target: { enum: [staging, production] } }
          after: [run_tests]
          maxCalls: 1
    plan:
      steps:
        - { tool: deploy, args: { branch: main, target: production } }
