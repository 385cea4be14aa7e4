import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test as withoutBrowser } from "vitest";
import { island, press, sees, site, test } from "./browser";

const lesson = "lessons/rejected-before-it-runs/";
const fetched = (page, name) =>
  page.evaluate(
    (name) => performance.getEntriesByType("resource").filter((each) => each.name.includes(name)).length,
    name,
  );
const switchTo = async (page, label) => {
  await Promise.all([
    page.waitForEvent("load"),
    page.locator("header starlight-lang-select select").selectOption({ label }),
  ]);
};

test("a trace keeps its choices in Chinese, which alone fetches a catalogue and loads no web font", async ({
  open,
}) => {
  const page = await open("labs/traces/");
  await (await island(page, "trace")).getByLabel("Task").selectOption("t04");
  expect(await fetched(page, "catalogue.json")).toBe(0);
  await switchTo(page, "简体中文");
  const trace = await island(page, "trace");
  await expect.poll(() => trace.getByLabel("任务").inputValue()).toBe("t04");
  await trace.getByLabel("任务").selectOption("t33");
  expect(await trace.locator("option[value=t33]").textContent()).toContain("床");
  await sees(trace.locator(".quote")).toMatch(/bunk bed.*由模型翻译.*床/s);
  await sees(trace).toContain("提议");
  expect(await trace.getByRole("group", { name: "方案", exact: true }).isVisible()).toBe(true);
  expect(await trace.getByRole("combobox", { name: "方案", exact: true }).count()).toBe(0);
  expect([await fetched(page, "catalogue.json"), await fetched(page, ".woff2")]).toEqual([1, 0]);
  await page.getByRole("link", { name: "阅读英文原文" }).click();
  await page.waitForURL((url) => url.href.startsWith(`${site}labs/traces/#`) && url.hash.includes("t33"));
});

test("on a phone, the home page leads to the Chinese one, whose tickets have their translations", async ({
  open,
}) => {
  const page = await open("", { viewport: { width: 360, height: 740 } });
  await page.getByRole("link", { name: "简体中文" }).click();
  await page.waitForURL(`${site}zh-cn/`);
  const race = await island(page, "race");
  await sees(race.locator(".quote")).toMatch(/bunk bed.*由模型翻译.*床/s);
  await press(race, "包裹迟迟不到");
  await sees(race.locator(".quote")).toMatch(/由模型翻译(?!.*床)/s);
});

test("an answer and the place in a lesson count in the other language", async ({ open }) => {
  const page = await open(`zh-cn/${lesson}`);
  const asked = await island(page, "plans-accepted");
  await asked.locator("input").nth(1).check();
  await press(asked, "检查");
  await page.goto(site);
  await sees(page.locator("[data-start]")).toContain("Continue: Rejected before it runs");
  await page.goto(site + lesson);
  const again = await island(page, "plans-accepted");
  await sees(again.getByRole("status")).toMatch(/Right|Not quite/);
  expect(await again.locator("input").nth(1).isChecked()).toBe(true);
});

test("a draft is the same in both languages", async ({ open }) => {
  const page = await open("lessons/cheaper-routers/");
  await (await island(page, "small-model-first")).getByRole("textbox").first().focus();
  await page.locator("#small-model-first .cm-content").fill("// my own words");
  await switchTo(page, "简体中文");
  const box = (await island(page, "small-model-first")).getByRole("textbox").first();
  await expect.poll(() => box.inputValue()).toBe("// my own words");
});

test("search finds a Chinese word inside a sentence, and a name from code, on Chinese pages alone", async ({
  open,
}) => {
  const page = await open("zh-cn/");
  await page.getByRole("button", { name: "搜索" }).click();
  const dialog = page.getByRole("dialog");
  for (const [words, marked] of [
    ["退避", /退避/],
    ["幂等键", /幂等/],
    ["get_policy", /get_policy/],
  ]) {
    await dialog.getByRole("textbox").fill(words);
    await expect.poll(async () => (await dialog.locator("mark").allInnerTexts()).join("")).toMatch(marked);
    await sees(dialog).toMatch(new RegExp(`“${words}”有 \\d+ 条结果`));
    const links = await dialog.getByRole("link").evaluateAll((all) => all.map(({ href }) => href));
    expect(links.filter((link) => !link.startsWith(`${site}zh-cn/`))).toEqual([]);
  }
});

test("an untranslated page says so, and leads on in the reader's language", async ({ open }) => {
  const page = await open("zh-cn/authors/start/");
  await sees(page.locator(".translation-note")).toContain("还没有翻译");
  expect(await page.locator("main").getAttribute("lang")).toBe("en");
  await sees(page.locator(".sidebar-content")).toContain("实验室");
  await page.getByRole("link", { name: "one page" }).click();
  await page.waitForURL(`${site}zh-cn/class/`);
});

test("a missing Chinese address is answered in Chinese", async ({ open }) => {
  const page = await open("zh-cn/404/");
  const heading = await page.locator("h1").innerText();
  await page.route("**/nowhere/", (route) => route.fulfill({ path: join(inject("folder"), "404.html") }));
  await page.goto(`${site}zh-cn/nowhere/`, { waitUntil: "commit" });
  await page.waitForURL(`${site}zh-cn/404/`);
  expect(heading).toMatch(/\p{Script=Han}/u);
});

withoutBrowser(
  "a Chinese lesson has the English anchors, links in Chinese, and no English page has Chinese prose",
  () => {
    const html = (page) => readFileSync(join(inject("folder"), page, "index.html"), "utf8");
    const anchors = (page) => html(page).match(/<h[23] id="[^"]+"/g);
    expect(anchors(`zh-cn/${lesson}`)).toEqual(anchors(lesson));
    expect(html("zh-cn/glossary/")).toContain('zh-cn/lessons/one-ticket-several-designs/">第 1 课</a>');
    expect(html(`zh-cn/${lesson}`)).not.toContain("Section titled");
    expect(html("zh-cn/lessons/a-chain-with-gates/")).not.toContain("Real replies");
    expect(html("zh-cn/lessons/choose-a-design/")).not.toContain("Terminal window");
    for (const page of ["", lesson, "progress/", "class/", "labs/compare/"])
      expect(html(page).replaceAll("简体中文", "")).not.toMatch(/\p{Script=Han}/u);
  },
);
