version: 1
title: Close the loop
brief: >-
  The starter publishes the first draft unread. Check each draft, and send it back with its critiques until it
  passes. After three drafts, return null, which hands the job to an editor.
case: evaluator
replays: [loop/smollm3-3b]
chart: [single/smollm3-3b, code-loop/smollm3-3b, loop/smollm3-3b]
goals:
  - { goal: "At least {n} good descriptions are published", measure: right, atLeast: 50 }
  - { goal: "Descriptions published with a fault: {n}", measure: published with a fault, atMost: 0 }
hints:
  - "`writePrompt` takes the last draft and its critiques as its second argument."
  - Run `rulesBroken` first. It is free and exact, and only drafts that passed it were ever shown to the critic.
  - A draft that still has critiques after the third round must not be published.
why: >-
  Code checks what it can, and the model is asked only the one question that needs reading. The limit on rounds
  needs an ending of its own. Publishing the last draft anyway would undo the checks. Nearly all the gain comes from the
  checks in code. The critic stops one hidden drawback and turns one good draft away, for a call on almost every product.
