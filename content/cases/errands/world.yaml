# What Larkfield Home's suppliers sell, and the orders that Ines has already placed.
version: 1
inStock:
  [
    mugs,
    rugs,
    lamps,
    vases,
    towels,
    trays,
    bowls,
    baskets,
    clocks,
    plates,
    mirrors,
    frames,
    spoons,
    hooks,
    blankets,
    lanterns,
    stools,
    pillows,
    blinds,
    crates,
  ]
soldOut:
  - { item: throws, substitute: blankets }
  - { item: candles, substitute: lanterns }
  - { item: chairs, substitute: stools }
  - { item: cushions, substitute: pillows }
  - { item: curtains, substitute: blinds }
  - { item: boxes, substitute: crates }
orders:
  - { id: "731", shipped: false }
  - { id: "732", shipped: false }
  - { id: "733", shipped: false }
  - { id: "740", shipped: true }
  - { id: "741", shipped: true }
  - { id: "756", shipped: false }
  - { id: "768", shipped: true }
  - { id: "774", shipped: false }
  - { id: "789", shipped: false }
  - { id: "795", shipped: true }
