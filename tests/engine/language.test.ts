import fc from "fast-check";
import { h } from "preact";
import { render } from "preact-render-to-string";
import { describe, expect, test } from "vitest";
import { rich } from "../../explorers/ui/rich";
import { messageId } from "../../src/engine/language/catalogue";
import { listed, sideBySide, t } from "../../src/engine/language/messages";
import { retell, retelling } from "../../src/engine/language/retell";
import { chinese, under } from "../support/language";

const catalogueOf = (messages, retold = {}) => ({
  locale: "zh-CN",
  messages: Object.fromEntries(Object.entries(messages).map(([english, text]) => [messageId(english), text])),
  retold,
});

describe("a message", () => {
  const steps = "{n, plural, one {# step} other {# steps}}";
  const link = "Open <link>{name}</link>.";
  const catalogue = catalogueOf({
    [steps]: "{n} 步",
    "{design} is ahead": "目前 {design} 领先",
    [link]: "打开<link>{name}</link>。",
  });

  test("is English with no catalogue, and where the catalogue lacks it", async () => {
    expect([t(steps, { n: 1 }), t(steps, { n: 2 })]).toEqual(["1 step", "2 steps"]);
    await under(catalogue, () => {
      expect(t(steps, { n: 1 })).toBe("1 步");
      expect(t("{n, plural, one {# call} other {# calls}}", { n: 1 })).toBe("1 call");
    });
  });

  test("has a space beside a Latin value, none beside a Chinese one, and keeps those within it", async () => {
    const said = await under(catalogue, () =>
      ["router", "路由器", "我的 方案 v2"].map((design) => t("{design} is ahead", { design })),
    );
    expect(said).toEqual(["目前 router 领先", "目前路由器领先", "目前我的 方案 v2 领先"]);
  });

  test("takes a value as text, whatever syntax it holds", async () => {
    const name = "<b>{n}</b>";
    const draw = () => render(h("p", null, rich(link, { name, link: (text) => h("a", null, text) })));
    expect(t("{design} is ahead", { design: name })).toBe(`${name} is ahead`);
    expect(draw()).toBe("<p>Open <a>&lt;b>{n}&lt;/b></a>.</p>");
    expect(await under(catalogue, draw)).toBe("<p>打开<a>&lt;b>{n}&lt;/b></a>。</p>");
  });

  test("lists and sentences in a row are punctuated as the language does", async () => {
    expect([listed(["a", "b", "c"], "or"), sideBySide("One.", "", "Two.")]).toEqual([
      "a, b or c",
      "One. Two.",
    ]);
    await under(catalogue, () => {
      expect([listed(["a", "b", "c"]), listed(["东京", "巴黎"], "or")]).toEqual(["a、b 和 c", "东京或巴黎"]);
      expect(sideBySide("失败。", "No route.", "重试。")).toBe("失败。No route. 重试。");
    });
  });
});

describe("retelling", () => {
  const catalogue = catalogueOf(
    {},
    {
      "It timed out.": "超时。",
      Tokyo: "东京",
      "ship {id}": "发出 {id}",
      "{FIRST} and {REST}": "{FIRST}，{REST}",
      "{PHRASE}.": "{PHRASE}。",
      "{tool} needs {nameList}": "{tool} 缺少 {nameList}",
      "Read {CityList} in {n} day[|s].": "{n} 天内读取 {CityList}。",
      "Failed: {Why}": "失败：{Why}",
      "Says: {text}": "说：{text}",
    },
  );

  test.each([
    ["It timed out.", "超时。"],
    ["Failed: It timed out.", "失败：超时。"],
    ["Failed: ECONNRESET", "失败：ECONNRESET"],
    ["Read Tokyo or Oslo in 1 day.", "1 天内读取东京或 Oslo。"],
    ["Read Tokyo in 2 days.", "2 天内读取东京。"],
    ["ship 1 and ship 2.", "发出 1，发出 2。"],
    ["It timed out. pay needs a, b and c. It timed out.", "超时。pay 缺少 a、b 和 c。超时。"],
    ["It timed out.\nship 1", "超时。\n发出 1"],
    ['pay needs "salt and pepper" or Tokyo', 'pay 缺少 "salt and pepper" 或 Tokyo'],
    ["Says: Tokyo. It timed out.", "说：Tokyo. It timed out."],
    ["Says: {id}\nIt timed out. Or not", "说：{id}\nIt timed out. Or not"],
    ["Read Tokyo in a few days.", null],
    ["Tokyo and Oslo", null],
    ['"he needs help"', null],
    ["constructor", null],
    ["", null],
  ])("%j is %j", (english, retold) => {
    expect(retelling(english, catalogue)).toBe(retold);
  });

  test("leaves English as it is with no catalogue, and where nothing fits", async () => {
    expect(retell("It timed out.")).toBe("It timed out.");
    expect(await under(catalogue, () => retell("It broke."))).toBe("It broke.");
  });

  test("ends on a text that could be cut in countless ways", () => {
    for (const piece of ["ship 1 and ", "It timed out. ", "a: ", "a needs b, "])
      expect(
        retelling(`${piece.repeat(300)}?`, {
          ...chinese,
          retold: { ...chinese.retold, ...catalogue.retold },
        }) ?? "?",
      ).toContain("?");
  });

  test("keeps a model's words whole under the real catalogue, even if they are the course's own", () => {
    const words = fc.constantFrom(...Object.keys(chinese.retold), ". ", " and ", ": ", '"', "”", "\n");
    fc.assert(
      fc.property(fc.array(words, { minLength: 1, maxLength: 4 }), (parts) => {
        const text = parts.join("");
        expect(retelling(`The customer is told: “${text}”`, chinese)).toBe(`顾客收到的回复是：“${text}”`);
      }),
      { seed: 1 },
    );
  });
});

test("the usual tags need no function, and a value of the same name comes first", () => {
  const drawn = rich("<b>{model}</b><unseen> said</unseen>", { model: "<i>small</i>" });
  expect(render(h("p", null, drawn))).toBe(
    '<p><strong>&lt;i>small&lt;/i></strong><span class="sr-only"> said</span></p>',
  );
});
