version: 1
questions:
  refine-code:
    kind: several
    prediction: true
    ask: Which of the rules can code check, with no model?
    options:
      - { text: Under 80 words., right: true, why: Split the text at its spaces and count. }
      - {
          text: The drawback is stated plainly.,
          why: "There are too many ways to say it, and to seem to say it.",
        }
      - {
          text: The size and the search phrases are there.,
          right: true,
          why: "The notes hold the exact text, so code can look for each.",
        }
      - { text: No banned words., right: true, why: That is a search for six words. }
  refine-critique:
    kind: single
    ask: A draft leaves out that a rug sheds at first. Which critique gives the next round the best chance?
    options:
      - text: This breaks the brand rules. Read them again, and try harder.
        why: The writer had the rules the first time. This does not say which one it broke.
      - text: Say plainly that it sheds at first.
        right: true
        why: It names the one change, so the rest of the draft can stay.
      - text: "Honesty: 4 out of 10."
        why: The writer must guess what lost the marks, and may change what was good.
  refine-best:
    kind: single
    prediction: true
    case: evaluator
    ask: One small model both writes and reads, and it is told every rule from the start. What will get more sound descriptions published?
    claims:
      - { of: code-loop/smollm3-3b, measure: accuracy, is: clearly above, than: single/smollm3-3b }
      - { of: loop/smollm3-3b, measure: accuracy, is: too close to call, than: code-loop/smollm3-3b }
    options:
      - text: Nothing much, since the writer already had the rules.
        why: Keeping every rule at once is hard. Mending one named fault is much easier.
      - text: Mostly the critiques that come from code.
        right: true
        why: The usual fault is a missing phrase. Code names it exactly, and the writer usually adds it.
      - text: Mostly the critiques that come from the model.
        why: Few drafts leave out the drawback, so the model has little to find.
  refine-limit:
    kind: single
    ask: Noor lowers the limit from three rounds to one. What becomes of a product whose first draft gets a critique?
    options:
      - text: It goes to the editor.
        right: true
        why: With one round, the loop is only a gate. A lower limit saves calls and spends Ines's time.
      - text: It is published as it stands.
        why: The limit says how often to try. It does not lower the bar.
      - text: It is rewritten once, and not checked.
        why: A round is a draft and its marking. No draft is written that will not be checked.
  refine-same-draft:
    kind: single
    ask: Our one-call rival publishes the loop's own first draft. Why not record a fresh draft for it?
    options:
      - text: A fresh draft would have been written without the rules.
        why: It would have had the same prompt, with every rule in it.
      - text: The first draft is always the weakest, which shows the loop at its best.
        why: It is an ordinary draft, and a later one can be worse.
      - text: Any difference then comes from the loop, and not from a lucky draft.
        right: true
        why: Two calls with one prompt give different texts. Sharing the first draft takes that chance out of the comparison.
  refine-order:
    kind: order
    ask: A draft passes the checks in code, and leaves out the drawback. Put its round in order.
    options:
      - { text: The writer produces the draft., why: Each round starts with one. }
      - { text: Code checks the words and the size., why: "It is free and exact, so it goes first." }
      - { text: A model reads for the drawback., why: It is asked only once code has passed the draft. }
      - {
          text: Code sees whether a round is left.,
          why: "If so, the critique goes to the writer. If not, to the editor.",
        }
  refine-suits:
    kind: single
    ask: Where is a loop most likely to beat one call?
    options:
      - text: Recalling the date of a treaty, with the same model as checker.
        why: If the model knew the date well enough to check it, it would have written it.
      - text: Writing a database query, with the database's errors as critiques.
        right: true
        why: Running the query is cheap and exact, and the error tells the writer something that it did not know.
      - text: Making a slogan catchier, until a second call says that it is catchy enough.
        why: With no clear test, the loop changes the slogan and stops when the evaluator happens to agree.
