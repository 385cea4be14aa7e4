version: 1
questions:
  replan-what-next:
    kind: single
    prediction: true
    ask: Noor asks the planner for a new plan. What should she show it?
    options:
      - text: Only the task, so that it can start again with a clean slate.
        why: It would write the same plan, read Tokyo again and fail in the same place.
      - text: The task, the results that it has so far, and what failed.
        right: true
        why: With those it can keep Tokyo and go round the failure. Nothing else has changed.
      - text: Only the error, so that it can mend the one step.
        why: It would not know which results exist, or what is still to do.
  replan-attempts:
    kind: single
    prediction: true
    ask: Two cities in Fahrenheit take five steps when all is well. With the primary source down for Paris, what is the smallest budget of attempts that still delivers the brief?
    options:
      - text: Five.
        why: The failed read is an attempt too.
      - text: Six.
        right: true
        why: Five steps that succeed, and one that failed. Tokyo is not read again.
      - text: Seven.
        why: That would be two for the first plan and five for a fresh start. The replan keeps Tokyo.
      - text: Ten.
        why: The first plan's last three steps never ran, so they cost nothing.
  replan-which:
    kind: several
    ask: Which of these call for a new plan?
    options:
      - text: A read is told "too many requests, wait one second".
        why: Waiting mends it. That is a retry, and no planner is needed.
      - text: A source stays down after its retries, and there are other routes to the data.
        right: true
        why: The world differs from what the plan assumed, and other steps could still succeed.
      - text: A refund times out, and nobody knows whether it went through.
        why: First find out. A new plan built on a guess may pay twice.
      - text: The run has used its last attempt.
        why: A new plan gets no new budget, so it could not take a single step.
