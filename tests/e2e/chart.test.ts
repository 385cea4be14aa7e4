import { expect } from "vitest";
import { entryName } from "../../src/measure/evaluate";
import { formatDollars, formatInterval } from "../../src/measure/format";
import { cli } from "../support/cli";
import { island, sees, test } from "./browser";

const lesson = "lessons/cost-against-accuracy/";

test("the browser's scores equal compare's", async ({ open }) => {
  const rows = (await cli(["compare", "helpdesk", "--json"])).json();
  const chart = await island(await open(lesson), "chart");
  expect(await chart.locator("tbody tr").count()).toBe(rows.length);
  for (const row of rows) {
    const cells = await chart.locator(`tr[data-entry="${entryName(row)}"] td`).allInnerTexts();
    expect([cells[0], cells[1].split(" ")[1], cells[4]]).toEqual([
      `${row.right} of ${row.tasks}`,
      formatInterval(row.interval),
      formatDollars(row.costPer1000),
    ]);
  }
});

test("the scores come from the replies that the browser fetched", async ({ open }) => {
  const page = await open("");
  await page.route("**/helpdesk-*/replies.json", async (route) => {
    const replies = await (await route.fetch()).json();
    const agents = replies.filter(({ design }) => design === "agent");
    for (const { answer } of agents.flatMap(({ calls }) => calls))
      answer.reply.text = '{"thought":"","step":{"tool":"hand_to_person","reason":""}}';
    await route.fulfill({ json: replies });
  });
  await page.goto(page.url() + lesson);
  const chart = await island(page, "chart");
  const right = (name) => chart.locator(`tr[data-entry="${name}"] td`).first();
  await sees(right("agent/smollm3-3b")).toBe(await right("always-escalate").innerText());
});

test("a point opens its wrong tasks, and a task opens its trace", async ({ open }) => {
  const { tasks } = (
    await cli(["eval", "helpdesk", "--design", "agent", "--model", "smollm3-3b", "--json"])
  ).json();
  const wrong = tasks.filter(({ correct }) => !correct);
  const page = await open(lesson);
  const chart = await island(page, "chart");
  await chart.getByRole("button", { name: /^Agent, smollm3-3b:/ }).click();
  const links = chart.getByRole("list", { name: "Wrong tasks" }).getByRole("link");
  await expect.poll(() => links.count()).toBe(wrong.length);
  await links.nth(2).click();
  await page.locator("#trace[data-live=true]:focus").waitFor();
  const trace = page.locator("#trace");
  await expect.poll(() => trace.getByLabel("Task", { exact: false }).first().inputValue()).toBe(wrong[2].id);
  await sees(trace.locator(".detail")).toContain(`Agent, step ${wrong[2].blame.step}`);
  await page.goBack();
  await expect.poll(() => links.count()).toBe(wrong.length);
});

test("the cheapest design in all changes with the cost of an error", async ({ open }) => {
  const chart = await island(await open(lesson), "chart");
  await sees(chart.locator(".what-if")).toContain("Always escalate");
  await chart.getByLabel("A wrong task costs").selectOption("0.001");
  await sees(chart.locator(".what-if")).toContain("Router, smollm3-3b");
  await chart.getByLabel("Tokens cost").selectOption("1000");
  await sees(chart.locator(".what-if")).toContain("Always escalate");
});
