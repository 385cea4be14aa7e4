# Model-written and model-labelled. `expected` is every errand that should take effect, in any order.
version: 1
tasks:
  - id: e1
    slice: straight
    text: Cancel 732. Order 23 mugs, 7 frames and 33 trays, and tell Noor about the trays. Then order 4 towels and cancel 733.
    expected:
      [cancel 732, order 23 mugs, order 7 frames, order 33 trays, tell Noor, order 4 towels, cancel 733]
  - id: e2
    slice: straight
    text: Call off order 756. The shelves need 40 plates, 11 mugs, 19 rugs and 29 lamps. Call off 731 too, and add 9 frames.
    expected:
      [cancel 756, order 40 plates, order 11 mugs, order 19 rugs, order 29 lamps, cancel 731, order 9 frames]
  - id: e3
    slice: straight
    text: Buy 5 baskets and 12 frames, and mention the frames to Noor. Buy 23 mugs, cancel 774, buy 8 plates and cancel 756.
    expected:
      [order 5 baskets, order 12 frames, tell Noor, order 23 mugs, cancel 774, order 8 plates, cancel 756]
  - id: e4
    slice: straight
    text: "For Monday: order 15 hooks, cancel 756, order 8 clocks and 37 vases, tell Noor about the clocks, then order 30 mugs and 13 mirrors."
    expected:
      [order 15 hooks, cancel 756, order 8 clocks, order 37 vases, tell Noor, order 30 mugs, order 13 mirrors]
  - id: e5
    slice: surprise
    text: Order 6 plates and 15 lamps. Cancel 741. Order 35 trays, cancel 733, and finish with 23 vases.
    expected: [order 6 plates, order 15 lamps, tell Ines, order 35 trays, cancel 733, order 23 vases]
    why: Order 741 has shipped.
  - id: e6
    slice: surprise
    text: Cancel 732 and order 31 towels. We no longer want 774, 741 or 731, so cancel those as well.
    expected: [cancel 732, order 31 towels, cancel 774, tell Ines, cancel 731]
    why: Order 741 has shipped.
  - id: e7
    slice: surprise
    text: Cancel 795 and 731, then order 19 chairs, 26 baskets and 20 frames.
    expected: [tell Ines, cancel 731, order 19 stools, tell Walt, order 26 baskets, order 20 frames]
    why: Order 795 has shipped, and chairs are sold out.
  - id: e8
    slice: surprise
    text: Orders 795 and 741 were mistakes, so cancel both. Get 13 lamps and 10 hooks. Cancel 756 while you're at it.
    expected: [tell Ines, tell Ines, order 13 lamps, order 10 hooks, cancel 756]
    why: Both 795 and 741 have shipped, so Ines gets two notes.
  - id: e9
    slice: surprise
    text: "We're low on everything: order 21 baskets, 28 frames and 12 spoons. Cancel 768. Order 11 towels and let Noor know about them. Cancel 774."
    expected:
      [order 21 baskets, order 28 frames, order 12 spoons, tell Ines, order 11 towels, tell Noor, cancel 774]
    why: Order 768 has shipped.
  - id: e10
    slice: surprise
    text: Cancel 789, then order 26 spoons, 38 candles, 10 plates, 13 towels and 34 hooks.
    expected:
      [
        cancel 789,
        order 26 spoons,
        order 38 lanterns,
        tell Walt,
        order 10 plates,
        order 13 towels,
        order 34 hooks,
      ]
    why: Candles are sold out, which adds two errands in the middle.
  - id: e11
    slice: surprise
    text: For the spring display I'd like 20 boxes, 36 trays, 29 bowls, 17 frames and 12 baskets.
    expected: [order 20 crates, tell Walt, order 36 trays, order 29 bowls, order 17 frames, order 12 baskets]
    why: Boxes are sold out, which adds two errands at the start.
  - id: e12
    slice: surprise
    text: Order 4 frames. Cancel 732 and 740. Tell Noor about the frames, and then cancel 768.
    expected: [order 4 frames, cancel 732, tell Ines, tell Noor, tell Ines]
    why: Both 740 and 768 have shipped, so Ines gets two notes.
  - id: e13
    slice: surprise
    text: Could you cancel 789, order 24 cushions, 10 vases and 15 curtains, and tell Noor about the vases?
    expected: [cancel 789, order 24 pillows, tell Walt, order 10 vases, order 15 blinds, tell Walt, tell Noor]
    why: Cushions and curtains are sold out, and each adds two errands.
  - id: e14
    slice: surprise
    text: Cancel 741, 774, 733 and 789. Spend the money on 32 frames.
    expected: [tell Ines, cancel 774, cancel 733, cancel 789, order 32 frames]
    why: Order 741 has shipped.
  - id: e15
    slice: condition
    text: Order 2 throws and 35 frames. If the throws were in stock, order 38 towels to match. Also order 2 mirrors and 8 bowls.
    expected: [order 2 blankets, tell Walt, order 35 frames, order 2 mirrors, order 8 bowls]
    why: Throws are sold out, so the towels must come off the list.
  - id: e16
    slice: condition
    text: Order 39 curtains and, only if that works, 40 mugs. Cancel 732. Order 39 hooks, tell Noor about the hooks, and get 40 vases and 17 plates.
    expected:
      [order 39 blinds, tell Walt, cancel 732, order 39 hooks, tell Noor, order 40 vases, order 17 plates]
    why: Curtains are sold out, so the mugs must come off the list.
  - id: e17
    slice: condition
    text: Cancel 774 and order 23 chairs. If you get the chairs, order 24 mugs. Either way, order 35 rugs, cancel 731 and order 5 towels.
    expected: [cancel 774, order 23 stools, tell Walt, order 35 rugs, cancel 731, order 5 towels]
    why: Chairs are sold out, so the mugs must come off the list.
  - id: e18
    slice: condition
    text: Order 6 candles. Unless they're sold out, order 26 spoons too. Then order 2 baskets, cancel 774, order 16 plates and cancel 756.
    expected: [order 6 lanterns, tell Walt, order 2 baskets, cancel 774, order 16 plates, cancel 756]
    why: Candles are sold out, so the spoons must come off the list.
  - id: e19
    slice: condition
    text: Order 15 candles, cancel 733 and 774, and tell Noor about 774. If the candles were sold out, cancel 789. Then cancel 756 and order 11 spoons.
    expected:
      [
        order 15 lanterns,
        tell Walt,
        cancel 733,
        cancel 774,
        tell Noor,
        cancel 789,
        cancel 756,
        order 11 spoons,
      ]
    why: Candles are sold out, so 789 must be cancelled.
  - id: e20
    slice: condition
    text: Order 28 boxes and 34 spoons. If there are no boxes, order 16 vases as well. Order 36 bowls, and tell Noor about the bowls.
    expected: [order 28 crates, tell Walt, order 34 spoons, order 16 vases, order 36 bowls, tell Noor]
    why: Boxes are sold out, so the vases are wanted.
