# The help pages that prompts are tuned on. Model-written.
version: 1
sites:
  - id: practice
    pages:
      - id: assembly
        title: "Assembling furniture"
        text: "Building it yourself does not affect the two-year guarantee."
      - id: sofas
        title: "Buying a sofa"
        text: "Sofas take six weeks to make. The frame is guaranteed for 24 months."
      - id: upholstery
        title: "Choosing a fabric"
        text: "Once you choose, your sofa is built in a month and a half."
      - id: rugs
        title: "Choosing a rug"
        text: "Measure the room first. Try the rug at home: you have 30 days to send it back."
      - id: christmas
        title: "Christmas orders"
        text: "Order by 18 December. Add gift wrap for $3 at the checkout."
      - id: collection
        title: "Click and collect"
        text: "Collection suits orders under the $50 needed for free delivery. We hold parcels for 30 days."
      - id: contact
        title: "Contact us"
        text: "Our phone line is open from 9 am to 5 pm. You can email at any time."
      - id: delivery
        title: "Delivery charges"
        text: "Standard delivery costs $6, and is free on orders over $50."
      - id: islands
        title: "Delivery to islands"
        text: "Island orders carry a $12 surcharge, on top of the usual $6 for delivery."
      - id: exchanges
        title: "Exchanging an item"
        text: "To swap a size or colour, return the item within 30 days and place a new order."
      - id: express
        title: "Express delivery"
        text: "Order by 5 pm for next-day delivery. It costs $12, even above the $50 free delivery threshold."
      - id: samples
        title: "Fabric samples"
        text: "Each sample costs $3 and comes by post."
      - id: cards
        title: "Gift cards"
        text: "Gift cards come in $25, $50 and $100, and never expire."
      - id: wrapping
        title: "Gift wrapping"
        text: "We wrap any item for $3, and add a card."
      - id: returns
        title: "How to return an item"
        text: "You can return any unused item within 30 days of delivery. Print a label from your account."
      - id: missing
        title: "If a parcel goes missing"
        text: "Check with your neighbours. Then phone us, any day until 5 pm, and we will trace it."
      - id: late
        title: "Last-minute presents"
        text: "Pay twelve dollars for express delivery, and it arrives tomorrow."
      - id: points
        title: "Loyalty points"
        text: "Points expire after two years. Joining earns you a $12 voucher."
      - id: curtains
        title: "Made-to-measure curtains"
        text: "Curtains take six weeks. Hemming costs $6 a panel."
      - id: complaints
        title: "Making a complaint"
        text: "Write to us, or ring before the lines close at five. We answer within 30 days."
      - id: moving
        title: "Moving house"
        text: "Order your sofa early: making it takes 6 weeks. We can store it for six weeks more."
      - id: phone
        title: "Ordering by phone"
        text: "Call between 9 am and 5 pm, and have your card ready."
      - id: guarantee
        title: "Our guarantee"
        text: "All furniture is guaranteed for two years against faults."
      - id: instalments
        title: "Paying in instalments"
        text: "Orders over $50 can be paid in three monthly parts."
      - id: ordering
        title: "Placing your first order"
        text: "You need no account. Spend over fifty dollars and we deliver for free."
      - id: prices
        title: "Price matching"
        text: "If our price drops within 30 days of your order, we refund the difference."
      - id: repairs
        title: "Repairs"
        text: "Furniture is mended free during its two-year guarantee. Later repairs take six weeks."
      - id: presents
        title: "Returning a gift"
        text: "With a gift receipt, you have a month from delivery to return a present."
      - id: sale
        title: "Sale items"
        text: "Reduced items have the usual 30-day return window. They count towards the $50 for free delivery."
      - id: small
        title: "Small orders"
        text: "There is no minimum. We charge six dollars to deliver, or $12 for express."
      - id: showroom
        title: "Visiting the showroom"
        text: "The showroom is open from 10 am to 5 pm. Parking is free."
      - id: weddings
        title: "Wedding lists"
        text: "Guests can have a present wrapped for three dollars. A printed list is $3."
      - id: refunds
        title: "When refunds arrive"
        text: "We refund your card once your return reaches us. Some banks take 30 days to show it."
      - id: privacy
        title: "Your data"
        text: "We keep order records for two years, and never sell them."
