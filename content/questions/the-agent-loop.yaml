version: 1
questions:
  loop-context:
    kind: single
    prediction: true
    ask: The model has asked for an order, and you are about to answer. What will its second call be sent?
    options:
      - text: The order's details alone.
        why: It would have no idea why it was being shown them. Nothing is kept between calls.
      - text: All of the first call, and a little more.
        right: true
        why: The instructions, the examples and the ticket go again, followed by its own request and your answer.
      - text: The ticket and the order's details, without the instructions.
        why: The instructions are only text in the context. Leave them out and they no longer apply.
  loop-revise:
    kind: single
    prediction: true
    case: errands
    ask: Three of the designs start from the same list. Which gets the most tasks right?
    claims:
      - { of: rules/smollm3-3b, measure: right, is: equal, than: to-do/smollm3-3b }
      - { of: rules/smollm3-3b, measure: accuracy, is: clearly above, than: rigid/smollm3-3b }
    options:
      - text: The agent, which revises the list after each failure.
        why: It could handle any surprise in principle. Here it handled the same ones as the two rules.
      - text: Code that follows the list, and applies the two rules.
        why: Code applies a known rule every time. But the errors say what to do, and the model kept up.
      - text: Those two tie, and the unrevised list is far behind.
        right: true
        why: What matters is that the list changes after a failure. For a foreseen failure, code can change it.
  loop-order:
    kind: order
    ask: Put the life of one refund in order.
    options:
      - text: The model asks for the order's payments.
        why: It writes a request, and can do no more than that.
      - text: The runtime calls the tool, and adds the result to the context.
        why: This is the only way in which a fact reaches the model.
      - text: The model proposes a refund.
        why: It has now been sent the payment's id.
      - text: A guard checks that a tool returned that payment.
        why: Code goes first, so that no person is asked about an invented id.
      - text: A person approves, and code makes the write.
        why: The loop is over by then, and the model has no say.
  loop-faulty:
    kind: faulty-step
    ask: The agent's run passed every guard. At which step did it go wrong?
    task: t33
    of: agent/smollm3-3b
  loop-state:
    kind: several
    ask: A runtime drops all but the last turn. Which of these still work?
    options:
      - text: The guard that refuses an id that no tool returned.
        right: true
        why: It keeps its own set of ids in code, and never reads the context.
      - text: The model's knowledge that an order failed three turns ago.
        why: That was in a dropped turn. Unless it was written into the list, it is gone.
      - text: The limit on model calls.
        right: true
        why: The runtime does the counting.
      - text: A list that the model wrote as prose in its first reply.
        why: That reply is a turn like any other. A list survives only if code stores it and sends it again.
