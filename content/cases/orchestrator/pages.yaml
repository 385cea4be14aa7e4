# Larkfield Home's help pages, in the order of their titles. Model-written, after the prompts were frozen.
version: 1
sites:
  - id: larkfield
    pages:
      - id: credit
        title: "Account credit"
        text: "Each friend you refer adds ten dollars. Credit lasts two years."
      - id: assembly
        title: "Assembly service"
        text: "Our team will assemble any item for $40. Allow two hours."
      - id: beds
        title: "Bed delivery"
        text: "We assemble the frame for $40, and take your old mattress for $25."
      - id: friday
        title: "Black Friday"
        text: "Bought too early? We match a lower price for a fortnight after you order."
      - id: mattress
        title: "Buying a mattress"
        text: "Try it for 60 days. It is guaranteed for 10 years."
      - id: mind
        title: "Changing your mind"
        text: "Stock items can be cancelled free. For made-to-order pieces the fee is $25."
      - id: balance
        title: "Checking a balance"
        text: "A gift card expires 24 months after it is bought. Loyalty points last 60 days."
      - id: lamps
        title: "Choosing a lamp"
        text: "See it lit at home, and send it back within thirty days if it does not suit."
      - id: collect
        title: "Collecting an order"
        text: "We keep your order at the desk for 7 days. The desk opens at 8 am."
      - id: workshops
        title: "Craft workshops"
        text: "Classes cost $40 and start at 2 pm. Stay for cake: the cafe is open until 4 pm."
      - id: delivery
        title: "Delivery prices"
        text: "Delivery is free on orders over $50. Below that it costs $5."
      - id: codes
        title: "Discount codes"
        text: "Codes come off before we check the $50 needed for free delivery."
      - id: kitchens
        title: "Fitted kitchens"
        text: "Our fitting quote stands for 30 days. The design visit takes two hours."
      - id: wardrobes
        title: "Fitted wardrobes"
        text: "You have a month to accept our fitting quote. The doors are guaranteed for 10 years."
      - id: flatpack
        title: "Flat-pack help"
        text: "Stuck? Live chat opens at 8 am, or pay forty dollars and we will put it together."
      - id: birthday
        title: "Forgotten a birthday"
        text: "Orders placed before two o'clock arrive the next day. A gift box is $10."
      - id: guest
        title: "Furnishing a guest room"
        text: "Any mattress comes with two months to try it. The old one can go on our van for twenty-five dollars."
      - id: far
        title: "Further afield"
        text: "Beyond our vans' 25-mile range we use a courier, who takes parcels up to 20 kg."
      - id: contact
        title: "Getting in touch"
        text: "Live chat runs from 8 am. The phones close at 4 pm."
      - id: cards
        title: "Gift cards"
        text: "Cards start at $25, and are valid for two years."
      - id: joining
        title: "Giving Club membership"
        text: "A gift membership costs the usual $40. Add a robe, monogrammed for ten dollars."
      - id: holiday
        title: "Going away"
        text: "Orders wait a week for you to collect them. A courier can hold a parcel for 48 hours."
      - id: heavy
        title: "Heavy items"
        text: "A parcel can weigh at most 20 kg. Anything heavier goes on a pallet, for $40."
      - id: hotels
        title: "Hotels and guest houses"
        text: "Your trade discount is twenty per cent. We will monogram your towels for $10 each."
      - id: sagging
        title: "If a mattress sags"
        text: "We replace a sagging mattress for ten years after purchase. An inspector calls within 48 hours."
      - id: broken
        title: "If it arrives broken"
        text: "Tell us about any damage within 48 hours, with a photo."
      - id: plants
        title: "Large plants"
        text: "Plants travel only in our vans, so you must live within twenty-five miles."
      - id: neighbour
        title: "Leaving it with a neighbour"
        text: "The 48-hour limit for reporting damage still applies. We leave only parcels worth under $50."
      - id: bespoke
        title: "Made-to-order furniture"
        text: "Pay a 20% deposit to begin. Cancelling after that costs $25."
      - id: care
        title: "Mattress care"
        text: "Turn it every 30 days. A stain ends the ten-year guarantee."
      - id: blinds
        title: "Measuring for blinds"
        text: "A measuring visit costs $25. The fitting quote that follows is valid for thirty days."
      - id: glass
        title: "Mirrors and glass"
        text: "Unpack at once: you have two days to report a crack. Hang nothing over 20 kg on plasterboard."
      - id: halls
        title: "Moving into halls"
        text: "Students save ten per cent. We will build your desk for $40."
      - id: nextday
        title: "Next-day delivery"
        text: "Order by 2 pm to get it tomorrow. It costs $10."
      - id: sofas
        title: "Ordering a sofa"
        text: "Sofas are made to order, with twenty per cent paid up front. They take 60 days to build."
      - id: rivals
        title: "Other shops' prices"
        text: "Send us the link within two weeks of buying, and we will match it. We reply in 48 hours."
      - id: newsletter
        title: "Our newsletter"
        text: "Sign up for 10% off your first order over $50."
      - id: vans
        title: "Our own vans"
        text: "We deliver by van within 25 miles of the shop. We ring two hours ahead."
      - id: match
        title: "Our price promise"
        text: "Find it cheaper within 14 days and we refund the difference."
      - id: outlet
        title: "Outlet bargains"
        text: "Outlet goods can be returned for 30 days. Students still get their 10% off."
      - id: invoices
        title: "Paying by invoice"
        text: "Trade customers get 20% off, and have 30 days to pay."
      - id: monogram
        title: "Personalising linen"
        text: "We stitch your initials for $10. It adds 7 days to your order."
      - id: visit
        title: "Planning a visit"
        text: "The cafe shuts at four. You can park free for 2 hours."
      - id: recycling
        title: "Recycling"
        text: "We take away an old mattress for $25, or an old sofa for $40."
      - id: refer
        title: "Refer a friend"
        text: "You get $10 when a friend first orders. They must spend $50."
      - id: renewal
        title: "Renewing membership"
        text: "We take the forty dollars for the Club each spring, and remind you 14 days before."
      - id: proxy
        title: "Sending someone else"
        text: "A friend can collect your order during the seven days that we hold it. Parking is free for two hours."
      - id: returns
        title: "Sending something back"
        text: "Unused items can be returned within 30 days. Refunds take 7 days."
      - id: students
        title: "Students"
        text: "Show your student card for 10% off. We check it again after two years."
      - id: swaps
        title: "Swapping a colour"
        text: "Post it back inside the 30-day return window, and order the shade you prefer."
      - id: tables
        title: "Tables in your own size"
        text: "We start once you have paid the 20% deposit. Call off the order and we charge twenty-five dollars."
      - id: sale
        title: "The January sale"
        text: "Beds are 20% off for 14 days. Doors open at 8 am."
      - id: club
        title: "The Larkfield Club"
        text: "Membership is $40 a year. Members earn the usual $10 for a referral."
      - id: cafe
        title: "The cafe"
        text: "Lunch is served until 2 pm, and the cafe closes at 4 pm."
      - id: firmness
        title: "Too firm or too soft"
        text: "Give your back 14 days to adjust. You can swap the mattress during the 60-day trial."
      - id: trade
        title: "Trade accounts"
        text: "Designers and builders save 20%. An account lapses after two years without an order."
      - id: password
        title: "Trouble signing in"
        text: "A reset link lasts 48 hours. If it fails, chat to us from eight in the morning."
      - id: presents
        title: "Unwanted presents"
        text: "You have a month to return a gift. We give you a gift card, valid for two years."
      - id: weekend
        title: "Weekend orders"
        text: "For next-day delivery on Saturday, order by 2 pm on Friday. Drivers finish at 4 pm."
      - id: parking
        title: "Where to park"
        text: "Our car park is free for two hours. After that it is $10 for the day."
      - id: split
        title: "Why orders are split"
        text: "No parcel may exceed twenty kilos, so you may get several."
      - id: basket
        title: "Your basket"
        text: "We save your basket for 14 days. Once it reaches fifty dollars, delivery is free."
