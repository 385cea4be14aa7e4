# Model-written. The prompt is tried on these alone.
version: 1
tasks:
  - { id: d1, slice: outage, cities: [Paris, Tokyo], fahrenheit: false, down: ["primary:Tokyo"] }
