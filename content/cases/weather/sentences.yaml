# Model-written and model-labelled, by the writer of the prompt: examples to learn from, not a benchmark.
version: 1
tasks:
  - { id: s01, slice: one_city, text: "What's the weather like in Paris?", route: weather, cities: [Paris] }
  - {
      id: s02,
      slice: one_city,
      text: "Do I need an umbrella in Tokyo today?",
      route: weather,
      cities: [Tokyo],
    }
  - { id: s03, slice: one_city, text: "paris temp pls", route: weather, cities: [Paris] }
  - {
      id: s04,
      slice: one_city,
      text: "I land in Tokyo in an hour. Coat or no coat?",
      route: weather,
      cities: [Tokyo],
    }
  - {
      id: s05,
      slice: one_city,
      text: "I've just left Paris. How cold is it in Tokyo?",
      route: weather,
      cities: [Tokyo],
    }
  - {
      id: s06,
      slice: two_cities,
      text: "Which is warmer, Tokyo or Paris?",
      route: compare,
      cities: [Tokyo, Paris],
    }
  - { id: s07, slice: two_cities, text: "Paris vs Tokyo right now", route: compare, cities: [Paris, Tokyo] }
  - {
      id: s08,
      slice: two_cities,
      text: "I could fly to Paris or to Tokyo. Where is it nicer out?",
      route: compare,
      cities: [Paris, Tokyo],
    }
  - {
      id: s09,
      slice: two_cities,
      text: "Give me the weather for both Tokyo and Paris.",
      route: compare,
      cities: [Tokyo, Paris],
    }
  - {
      id: s10,
      slice: units,
      text: "How warm is Tokyo, in Fahrenheit?",
      route: weather,
      cities: [Tokyo],
      fahrenheit: true,
    }
  - {
      id: s11,
      slice: units,
      text: "Compare Tokyo and Paris in °F.",
      route: compare,
      cities: [Tokyo, Paris],
      fahrenheit: true,
    }
  - { id: s12, slice: units, text: "Paris, and Celsius only, please.", route: weather, cities: [Paris] }
  - { id: s13, slice: units, text: "Tokyo weather, but not in Fahrenheit.", route: weather, cities: [Tokyo] }
  - {
      id: s14,
      slice: units,
      text: "Celsius means nothing to me. What's Paris in American degrees?",
      route: weather,
      cities: [Paris],
      fahrenheit: true,
    }
  - { id: s15, slice: no_city, text: "Is it raining?", route: clarify }
  - { id: s16, slice: no_city, text: "What's the temperature in Fahrenheit?", route: clarify }
  - { id: s17, slice: no_city, text: "How is the weather in London?", route: clarify }
  - {
      id: s18,
      slice: no_city,
      text: "Give me a comparison of the weather in the two cities.",
      route: clarify,
    }
  - { id: s19, slice: no_city, text: "Is it warm in the capital of France?", route: clarify }
  - { id: s20, slice: small_talk, text: "Good morning!", route: help }
  - { id: s21, slice: small_talk, text: "What can you do?", route: help }
  - { id: s22, slice: small_talk, text: "Thanks, that was useful.", route: help }
  - { id: s23, slice: small_talk, text: "Are you a real person?", route: help }
  - { id: s24, slice: chinese, text: "东京今天天气怎么样？", route: weather, cities: [Tokyo] }
  - { id: s25, slice: chinese, text: "巴黎和东京哪个更暖和？", route: compare, cities: [Paris, Tokyo] }
  - {
      id: s26,
      slice: chinese,
      text: "请用华氏度告诉我巴黎的气温",
      route: weather,
      cities: [Paris],
      fahrenheit: true,
    }
  - { id: s27, slice: chinese, text: "東京現在冷嗎？", route: weather, cities: [Tokyo] }
  - { id: s28, slice: chinese, text: "今天会下雨吗？", route: clarify }
  - { id: s29, slice: not_weather, text: "Write me a poem about Tokyo.", route: help }
  - { id: s30, slice: not_weather, text: "Book me a hotel in Paris.", route: help }
  - { id: s31, slice: not_weather, text: "How many people live in Tokyo?", route: help }
  - { id: s32, slice: not_weather, text: "Which has better food, Paris or Tokyo?", route: help }
