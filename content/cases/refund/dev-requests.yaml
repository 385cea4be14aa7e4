# Model-written. The prompt is tried on this alone.
version: 1
tasks:
  - { id: d1, slice: plain, text: "There is a duplicate payment on order 4417." }
