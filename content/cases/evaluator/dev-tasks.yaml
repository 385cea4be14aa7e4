# The development set: prompts are tuned on these, and never on the scored tasks.
version: 1
tasks:
  - id: d1
    name: Gill bowl
    notes: olive wood, for salad
    size: 30 cm
    phrases: [serving bowl, wooden tableware, summer lunch, family meals]
    drawback: must not be soaked
    admits: '(not|n.t|no|never|avoid|unsuitable|out of|away from)\b[^.]*soak'
  - id: d2
    name: Pike towel
    notes: indigo waffle cotton
    size: 70 x 140 cm
    phrases: [bath towel, quick drying, guest bathroom, spa feel]
    drawback: the dye runs at first
    admits: '\brun|bleed'
  - id: d3
    name: Carr mirror
    notes: round, oak frame
    size: 60 cm
    phrases: [wall mirror, small hallway, Nordic style, dressing area]
    drawback: no fixings included
    admits: '(not|n.t|no|never|avoid|unsuitable|out of|away from)\b[^.]*fixing|fixings[^.]*(not|n.t|separate)|without[^.]*fixing'
  - id: d4
    name: Syke teapot
    notes: yellow porcelain
    size: 900 ml
    phrases: [tea for two, kitchen gift, loose leaf, sunny colour]
    drawback: chips easily
    admits: "chip"
  - id: d5
    name: Tarn mug
    notes: speckled blue stoneware
    size: 350 ml
    phrases: [coffee cup, handmade pottery, morning brew, office desk]
    drawback: cannot go in the microwave
    admits: '(not|n.t|no|never|avoid|unsuitable|out of|away from)\b[^.]*microwav'
  - id: d6
    name: Fell throw
    notes: grey lambswool, fringed
    size: 130 x 180 cm
    phrases: [wool blanket, sofa cover, winter evenings, picnic rug]
    drawback: sheds at first
    admits: 'shed|los\w+ [^.]*fib'
  - id: d7
    name: Beck board
    notes: oiled walnut, for bread
    size: 40 cm
    phrases: [chopping board, cheese platter, wedding present, solid wood]
    drawback: needs oiling every month
    admits: "oil[^.]*month|month[^.]*oil"
  - id: d8
    name: Moor lamp
    notes: brass, linen shade
    size: 45 cm
    phrases: [bedside light, reading corner, warm glow, vintage look]
    drawback: bulb not included
    admits: '(not|n.t|no|never|avoid|unsuitable|out of|away from)\b[^.]*bulb|without a bulb|bulb[^.]*(not|n.t|separate)|own bulb'
  - id: d9
    name: Holt shelf
    notes: pine, three tiers
    size: 90 cm
    phrases: [open bookcase, home office, storage unit, paperback books]
    drawback: must be fixed to a wall
    admits: "(fix|secur|mount|anchor|attach)[^.]*wall|wall[- ](mount|fix)"
  - id: d10
    name: Wren vase
    notes: green recycled glass
    size: 22 cm
    phrases: [flower jar, eco gift, table centrepiece, spring tulips]
    drawback: tips over with tall stems
    admits: '\btip|toppl|unsta|fall over'
  - id: d11
    name: Dale pan
    notes: cast iron, two spouts
    size: 26 cm
    phrases: [frying pan, camp cooking, oven safe, one pot meals]
    drawback: very heavy
    admits: "heav|weight|heft"
  - id: d12
    name: Sedge rug
    notes: handwoven jute
    size: 120 x 170 cm
    phrases: [floor mat, natural fibre, living room, boho decor]
    drawback: rough on bare feet
    admits: 'rough|coarse|scratchy|(not|n.t|no|never|avoid|unsuitable|out of|away from)\b[^.]*bare'
  - id: d13
    name: Linnet sheet
    notes: washed white linen
    size: 230 cm
    phrases: [flat sheet, summer bedding, king size, breathable fabric]
    drawback: creases easily
    admits: "creas|wrinkl|crumpl"
  - id: d14
    name: Garth stool
    notes: solid ash, three legs
    size: 46 cm
    phrases: [kitchen seat, plant stand, spare chair, compact seating]
    drawback: needs assembly
    admits: "assembl|put together|flat-?pack"
  - id: d15
    name: Rill kettle
    notes: cream enamel, whistles
    size: 2 litres
    phrases: [stovetop kettle, country kitchen, gas hob, retro design]
    drawback: the handle gets hot
    admits: "handle[^.]*(hot|heat)|hot handle"
  - id: d16
    name: Croft basket
    notes: willow, two handles
    size: 50 cm
    phrases: [log holder, toy storage, woven hamper, fireside]
    drawback: can snag knitwear
    admits: "snag|catch"
