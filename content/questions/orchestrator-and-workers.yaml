version: 1
questions:
  orch-replace:
    kind: several
    prediction: true
    ask: Noor replaces "30 days" with "45 days" everywhere. Which of these sentences are wrong afterwards?
    options:
      - text: You can return any unused item within 30 days of delivery.
        why: This is the case that "replace all" was made for.
      - text: Some banks take 30 days to show a refund.
        right: true
        why: The words match and the rule does not, so a true sentence is changed.
      - text: Reduced items have the usual 30-day return window.
        right: true
        why: The rule matches and the words do not, so a false sentence stays.
  orch-limit:
    kind: single
    ask: Why does the code report the pages that are over the limit, when it could simply drop them?
    options:
      - text: So that the orchestrator learns to name fewer next time.
        why: Nothing here learns. The next run starts from the same prompt.
      - text: So that their tokens are counted in the bill for the run.
        why: No worker ran on them, so they used no tokens.
      - text: So that a job cut short does not look like a finished one.
        right: true
        why: The limit protects the bill, and knows nothing of the job. Any page that it cut off may still give the old rule.
  orch-unseen:
    kind: single
    case: orchestrator
    ask: After the change to free delivery, "Your basket" still says "fifty dollars". No worker read it. What could have saved it?
    claims:
      - { of: workers/smollm3-3b, task: threshold, measure: missed and never picked, is: above, than: 0 }
      - { of: workers/smollm3-3b, task: threshold, measure: model decisions, is: below, than: 9 }
    options:
      - text: Adding the results of a search for "fifty" to the list.
        right: true
        why: The title gives no hint of the rule, and the orchestrator did not think of that spelling. Code could try it every time, for nothing.
      - text: A higher limit on the number of workers.
        why: This run did not reach its limit. The page was never named.
      - text: A stronger model for the workers, with a better prompt.
        why: A worker can mend only the page that it is given.
  orch-versus:
    kind: single
    prediction: true
    case: orchestrator-fewest
    ask: Each worker has just one page to think about. How does the orchestrator compare with one call that has them all?
    claims:
      - { of: workers/smollm3-3b, measure: accuracy, is: clearly above, than: single/smollm3-3b }
      - { of: workers/smollm3-3b, measure: tokens, is: above, than: single/smollm3-3b }
    options:
      - text: Fewer faults on more of the changes, for more tokens.
        right: true
        why: The single call misses more pages. Each worker pays for the instructions again.
      - text: About as many faults on each change, for more tokens.
        why: That could be so with a model that reads sixty pages well. This one loses its way among them.
      - text: Fewer faults on more of the changes, for fewer tokens.
        why: It reads fewer pages, but ours are short, and every worker's prompt repeats the instructions. With long pages it could be so.
  orch-order:
    kind: order
    ask: Put the steps of a run in order.
    options:
      - { text: A model names the subtasks., why: "Until then, nobody knows how many there are." }
      - { text: Code cuts the list to the limit., why: The bound must come before the spending. }
      - { text: Models do a subtask each., why: "They run side by side, and publish nothing." }
      - { text: Code computes the diffs., why: It compares what came back with what was there. }
      - { text: A person approves the changes., why: Only then does a page change. }
  orch-suits:
    kind: single
    ask: Which job best suits an orchestrator and workers?
    options:
      - text: Translate each of 400 product pages into Spanish.
        why: It is wide, but the list is known. A loop in code can start the workers.
      - text: Trace why last night's payments failed, from the logs.
        why: Each finding decides where to look next. That is deep work.
      - text: Work out which suppliers a new law affects, and draft a letter to each.
        right: true
        why: It takes reading to make the list, and then each letter stands alone.
      - text: Check each reply for policy, promises and tone.
        why: The pieces are the same every time, so that is splitting.
