# Model-written. Each is a form and the sources that are down, for a model to plan around.
version: 1
tasks:
  - { id: p1, slice: all_up, cities: [Paris], fahrenheit: false, down: [] }
  - { id: p2, slice: all_up, cities: [Tokyo, Paris], fahrenheit: false, down: [] }
  - { id: p3, slice: all_up, cities: [Tokyo, Paris], fahrenheit: true, down: [] }
  - { id: p4, slice: outage, cities: [Tokyo], fahrenheit: true, down: ["primary:Tokyo"] }
  - { id: p5, slice: outage, cities: [Tokyo, Paris], fahrenheit: false, down: ["primary:Paris"] }
  - { id: p6, slice: outage, cities: [Tokyo, Paris], fahrenheit: true, down: ["primary:Paris"] }
  - { id: p7, slice: outage, cities: [Tokyo, Paris], fahrenheit: true, down: ["primary:Tokyo"] }
