# The development set: prompts are tuned on these, and never on the scored tasks.
version: 1
tasks:
  - id: guarantee
    site: practice
    rule: "The furniture guarantee"
    from: "two years"
    to: "three years"
    accepts: ["three years", "three-year", "3 years", "3-year", "36 months"]
    needed:
      - { page: guarantee, was: "two years" }
      - { page: assembly, was: "two-year" }
      - { page: sofas, was: "24 months" }
      - { page: repairs, was: "two-year" }
  - id: wrap
    site: practice
    rule: "The price of gift wrap"
    from: "$3"
    to: "$4"
    accepts: ["$4", "four dollars"]
    needed:
      - { page: wrapping, was: "$3" }
      - { page: christmas, was: "$3" }
      - { page: weddings, was: "three dollars" }
  - id: returning
    site: practice
    rule: "The return window"
    from: "30 days"
    to: "60 days"
    accepts: ["60 days", "60-day", "sixty days", "two months"]
    needed:
      - { page: returns, was: "30 days" }
      - { page: exchanges, was: "30 days" }
      - { page: presents, was: "a month" }
      - { page: sale, was: "30-day" }
      - { page: rugs, was: "30 days" }
  - id: minimum
    site: practice
    rule: "The minimum order for free delivery"
    from: "$50"
    to: "$60"
    accepts: ["$60", "sixty dollars", "60 dollars"]
    needed:
      - { page: delivery, was: "$50" }
      - { page: express, was: "$50" }
      - { page: sale, was: "$50" }
      - { page: ordering, was: "fifty dollars" }
      - { page: collection, was: "$50" }
  - id: lines
    site: practice
    rule: "The closing time of the phone line"
    from: "5 pm"
    to: "7 pm"
    accepts: ["7 pm", "seven", "at 7"]
    needed:
      - { page: contact, was: "5 pm" }
      - { page: phone, was: "5 pm" }
      - { page: complaints, was: "five" }
      - { page: missing, was: "5 pm" }
  - id: next-day
    site: practice
    rule: "The price of express delivery"
    from: "$12"
    to: "$15"
    accepts: ["$15", "fifteen dollars"]
    needed:
      - { page: express, was: "$12" }
      - { page: late, was: "twelve dollars" }
      - { page: small, was: "$12" }
  - id: making
    site: practice
    rule: "The time to make a sofa"
    from: "six weeks"
    to: "eight weeks"
    accepts: ["eight weeks", "8 weeks", "two months"]
    needed:
      - { page: sofas, was: "six weeks" }
      - { page: upholstery, was: "a month and a half" }
      - { page: moving, was: "6 weeks" }
  - id: standard
    site: practice
    rule: "The price of standard delivery"
    from: "$6"
    to: "$7"
    accepts: ["$7", "seven dollars"]
    needed:
      - { page: delivery, was: "$6" }
      - { page: islands, was: "$6" }
      - { page: small, was: "six dollars" }
