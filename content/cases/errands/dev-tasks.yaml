# For tuning the prompts. Model-written and model-labelled.
version: 1
tasks:
  - id: d1
    slice: surprise
    text: Order 4 chairs and 9 baskets, cancel 732, then get 16 plates and 2 mirrors.
    expected: [order 4 stools, tell Walt, order 9 baskets, cancel 732, order 16 plates, order 2 mirrors]
  - id: d2
    slice: surprise
    text: We need 3 clocks. Cancel 741 and 756. Order 25 hooks, 12 cushions and 6 trays.
    expected:
      [order 3 clocks, tell Ines, cancel 756, order 25 hooks, order 12 pillows, tell Walt, order 6 trays]
  - id: d3
    slice: condition
    text: Cancel 768. Order 10 bowls, 5 rugs and 30 spoons. If 768 was cancelled, order 8 lamps too.
    expected: [tell Ines, order 10 bowls, order 5 rugs, order 30 spoons]
  - id: d4
    slice: straight
    text: Please cancel 774, restock with 14 towels, 6 vases and 11 frames, let Noor know about the vases, and cancel 731.
    expected: [cancel 774, order 14 towels, order 6 vases, order 11 frames, tell Noor, cancel 731]
  - id: d5
    slice: condition
    text: Get 18 mugs and 20 candles. If the candles are sold out, cancel 789. Then order 7 frames and 4 rugs.
    expected: [order 18 mugs, order 20 lanterns, tell Walt, cancel 789, order 7 frames, order 4 rugs]
  - id: d6
    slice: surprise
    text: Order 6 lamps, 15 boxes, 9 towels and 5 curtains. Cancel 733, and tell Noor about the lamps.
    expected:
      [
        order 6 lamps,
        order 15 crates,
        tell Walt,
        order 9 towels,
        order 5 blinds,
        tell Walt,
        cancel 733,
        tell Noor,
      ]
  - id: d7
    slice: condition
    text: Order 12 trays. Try to cancel 795, and if it has shipped, order 40 hooks. Cancel 732 and buy 3 baskets.
    expected: [order 12 trays, tell Ines, order 40 hooks, cancel 732, order 3 baskets]
  - id: d8
    slice: straight
    text: Cancel 756 and, if that works, order 9 mirrors. Order 24 spoons and 5 vases. If the vases are sold out, tell Noor.
    expected: [cancel 756, order 9 mirrors, order 24 spoons, order 5 vases]
