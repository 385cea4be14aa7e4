import type { City, Language } from "./content";
import type { Reading } from "./reading";

interface Phrases {
  line(city: City, degrees: string, sky: Reading["sky"]): string;
  warmer(city: City, gap: string): string;
  equal: string;
  help: string;
  clarify: string;
}

const chinese = { Tokyo: "东京", Paris: "巴黎", cloudy: "多云", "light rain": "小雨" };

export const phrases: Record<Language, Phrases> = {
  en: {
    line: (city, degrees, sky) => `${city}: ${degrees}, ${sky}`,
    warmer: (city, gap) => `${city} is warmer by ${gap}.`,
    equal: "The temperatures are equal.",
    help: "I can give the weather in Tokyo or Paris, or compare the two.",
    clarify: "Which city do you mean: Tokyo, Paris or both?",
  },
  "zh-CN": {
    line: (city, degrees, sky) => `${chinese[city]}：${degrees}，${chinese[sky]}`,
    warmer: (city, gap) => `${chinese[city]}更暖和，高 ${gap}。`,
    equal: "两地气温相同。",
    help: "我可以查询东京或巴黎的天气，也可以比较两地。",
    clarify: "请问您想查哪个城市：东京、巴黎，还是两个都查？",
  },
};
