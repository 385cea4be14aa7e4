# Model-written and model-labelled. The prompt is tried on these alone.
version: 1
tasks:
  - { id: d1, slice: one_city, text: "Is Tokyo sunny at the moment?", route: weather, cities: [Tokyo] }
  - {
      id: d2,
      slice: two_cities,
      text: "Is Paris colder than Tokyo? Use Fahrenheit.",
      route: compare,
      cities: [Paris, Tokyo],
      fahrenheit: true,
    }
  - { id: d3, slice: no_city, text: "Will I need gloves?", route: clarify }
  - { id: d4, slice: chinese, text: "巴黎冷不冷", route: weather, cities: [Paris] }
  - { id: d5, slice: not_weather, text: "Find me a dentist in Tokyo.", route: help }
