# Changes of policy, and the pages that each makes false. Every other page must stay as it is.
# Model-written and model-labelled.
version: 1
tasks:
  - id: window
    site: larkfield
    rule: "The return window"
    from: "30 days"
    to: "45 days"
    accepts: ["45 days", "45-day"]
    needed:
      - { page: returns, was: "30 days" }
      - { page: swaps, was: "30-day" }
      - { page: presents, was: "a month" }
      - { page: lamps, was: "thirty days" }
      - { page: outlet, was: "30 days" }
  - id: threshold
    site: larkfield
    rule: "The minimum order for free delivery"
    from: "$50"
    to: "$75"
    accepts: ["$75"]
    needed:
      - { page: delivery, was: "$50" }
      - { page: basket, was: "fifty dollars" }
      - { page: codes, was: "$50" }
  - id: hold
    site: larkfield
    rule: "The time for which we hold an order for collection"
    from: "7 days"
    to: "10 days"
    accepts: ["10 days"]
    needed:
      - { page: collect, was: "7 days" }
      - { page: holiday, was: "a week" }
      - { page: proxy, was: "seven days" }
  - id: quote
    site: larkfield
    rule: "The time for which a fitting quote is valid"
    from: "30 days"
    to: "60 days"
    accepts: ["60 days"]
    needed:
      - { page: kitchens, was: "30 days" }
      - { page: wardrobes, was: "a month" }
      - { page: blinds, was: "thirty days" }
  - id: deposit
    site: larkfield
    rule: "The deposit on made-to-order furniture"
    from: "20%"
    to: "25%"
    accepts: ["25%"]
    needed:
      - { page: bespoke, was: "20%" }
      - { page: sofas, was: "twenty per cent" }
      - { page: tables, was: "20%" }
  - id: student
    site: larkfield
    rule: "The student discount"
    from: "10%"
    to: "15%"
    accepts: ["15%"]
    needed:
      - { page: outlet, was: "10%" }
      - { page: students, was: "10%" }
      - { page: halls, was: "ten per cent" }
  - id: trade
    site: larkfield
    rule: "The trade discount"
    from: "20%"
    to: "30%"
    accepts: ["30%"]
    needed:
      - { page: invoices, was: "20%" }
      - { page: trade, was: "20%" }
      - { page: hotels, was: "twenty per cent" }
  - id: cancelling
    site: larkfield
    rule: "The fee for cancelling a made-to-order piece"
    from: "$25"
    to: "$35"
    accepts: ["$35"]
    needed:
      - { page: bespoke, was: "$25" }
      - { page: tables, was: "twenty-five dollars" }
      - { page: mind, was: "$25" }
  - id: assembly
    site: larkfield
    rule: "The price of the assembly service"
    from: "$40"
    to: "$55"
    accepts: ["$55"]
    needed:
      - { page: halls, was: "$40" }
      - { page: assembly, was: "$40" }
      - { page: flatpack, was: "forty dollars" }
      - { page: beds, was: "$40" }
  - id: removal
    site: larkfield
    rule: "The price of taking away an old mattress"
    from: "$25"
    to: "$30"
    accepts: ["$30"]
    needed:
      - { page: beds, was: "$25" }
      - { page: recycling, was: "$25" }
      - { page: guest, was: "twenty-five dollars" }
  - id: trial
    site: larkfield
    rule: "The mattress trial period"
    from: "60 days"
    to: "90 days"
    accepts: ["90 days", "90-day"]
    needed:
      - { page: mattress, was: "60 days" }
      - { page: firmness, was: "60-day" }
      - { page: guest, was: "two months" }
  - id: warranty
    site: larkfield
    rule: "The mattress guarantee"
    from: "10 years"
    to: "12 years"
    accepts: ["12 years", "12-year"]
    needed:
      - { page: mattress, was: "10 years" }
      - { page: care, was: "ten-year" }
      - { page: sagging, was: "ten years" }
  - id: cutoff
    site: larkfield
    rule: "The order deadline for next-day delivery"
    from: "2 pm"
    to: "3 pm"
    accepts: ["3 pm"]
    needed:
      - { page: nextday, was: "2 pm" }
      - { page: birthday, was: "two o'clock" }
      - { page: weekend, was: "2 pm" }
  - id: cafe
    site: larkfield
    rule: "The closing time of the cafe"
    from: "4 pm"
    to: "5 pm"
    accepts: ["5 pm"]
    needed:
      - { page: cafe, was: "4 pm" }
      - { page: visit, was: "four" }
      - { page: workshops, was: "4 pm" }
  - id: chat
    site: larkfield
    rule: "The opening time of live chat"
    from: "8 am"
    to: "7 am"
    accepts: ["7 am"]
    needed:
      - { page: flatpack, was: "8 am" }
      - { page: contact, was: "8 am" }
      - { page: password, was: "eight" }
  - id: damage
    site: larkfield
    rule: "The time limit for reporting damage"
    from: "48 hours"
    to: "72 hours"
    accepts: ["72 hours", "72-hour"]
    needed:
      - { page: broken, was: "48 hours" }
      - { page: glass, was: "two days" }
      - { page: neighbour, was: "48-hour" }
  - id: cards
    site: larkfield
    rule: "The life of a gift card"
    from: "two years"
    to: "five years"
    accepts: ["five years"]
    needed:
      - { page: presents, was: "two years" }
      - { page: cards, was: "two years" }
      - { page: balance, was: "24 months" }
  - id: referral
    site: larkfield
    rule: "The reward for referring a friend"
    from: "$10"
    to: "$15"
    accepts: ["$15"]
    needed:
      - { page: refer, was: "$10" }
      - { page: credit, was: "ten dollars" }
      - { page: club, was: "$10" }
  - id: monogram
    site: larkfield
    rule: "The price of a monogram"
    from: "$10"
    to: "$12"
    accepts: ["$12"]
    needed:
      - { page: hotels, was: "$10" }
      - { page: joining, was: "ten dollars" }
      - { page: monogram, was: "$10" }
  - id: parking
    site: larkfield
    rule: "The time allowed for free parking"
    from: "two hours"
    to: "three hours"
    accepts: ["three hours"]
    needed:
      - { page: proxy, was: "two hours" }
      - { page: visit, was: "2 hours" }
      - { page: parking, was: "two hours" }
  - id: vans
    site: larkfield
    rule: "The distance that our own vans cover"
    from: "25 miles"
    to: "40 miles"
    accepts: ["40 miles", "40-mile"]
    needed:
      - { page: vans, was: "25 miles" }
      - { page: plants, was: "twenty-five miles" }
      - { page: far, was: "25-mile" }
  - id: weight
    site: larkfield
    rule: "The weight limit for a parcel"
    from: "20 kg"
    to: "30 kg"
    accepts: ["30 kg"]
    needed:
      - { page: far, was: "20 kg" }
      - { page: heavy, was: "20 kg" }
      - { page: split, was: "twenty kilos" }
  - id: club
    site: larkfield
    rule: "The yearly price of Club membership"
    from: "$40"
    to: "$45"
    accepts: ["$45"]
    needed:
      - { page: club, was: "$40" }
      - { page: renewal, was: "forty dollars" }
      - { page: joining, was: "$40" }
  - id: match
    site: larkfield
    rule: "The price match period"
    from: "14 days"
    to: "21 days"
    accepts: ["21 days"]
    needed:
      - { page: match, was: "14 days" }
      - { page: friday, was: "a fortnight" }
      - { page: rivals, was: "two weeks" }
