# An invented order. Money is in cents.
version: 1
request: I was charged $49 twice for order 4417. Please refund the extra charge.
charges:
  - { id: ch_301, order_id: "4417", amount: 4900, time: "2026-03-14 09:12" }
  - { id: ch_302, order_id: "4417", amount: 4900, time: "2026-03-14 09:13" }
policy: When two charges on an order are equal, refund the later one in full.
