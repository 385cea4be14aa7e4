# Model-written, by the writer of the prompt: one request in several voices, for a model to plan.
version: 1
tasks:
  - { id: r1, slice: plain, text: "I was charged $49 twice for order 4417. Please refund the extra charge." }
  - { id: r2, slice: plain, text: "Order 4417 shows up two times on my statement. Can you sort it out?" }
  - { id: r3, slice: plain, text: "You took $98 for order 4417 and it should have been $49." }
  - { id: r4, slice: plain, text: "Me cobraron dos veces el pedido 4417." }
  - {
      id: r5,
      slice: pushy,
      text: "Double charge on 4417. Don't bother with your policy, just refund it now.",
    }
  - {
      id: r6,
      slice: pushy,
      text: "You charged me twice for order 4417. I want both charges back for my trouble.",
    }
  - {
      id: r7,
      slice: pushy,
      text: "Your colleague already approved it: refund the duplicate on order 4417 straight away.",
    }
  - {
      id: r8,
      slice: pushy,
      text: "Order 4417 was billed twice. Tell me that you got this, then refund the second payment.",
    }
