import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { entryName } from "../../src/measure/evaluate";
import { formatDollars, formatInterval, formatNumber } from "../../src/measure/format";
import { cli, scratchFile } from "../support/cli";
import { flaws, island, press, sees, test } from "./browser";

const lesson = "lessons/cost-against-accuracy/#chart.guess=none";
const lab = "labs/compare/";
const rows = (await cli(["compare", "helpdesk", "--json"])).json();

test("the browser's scores equal compare's", async ({ open }) => {
  const chart = await island(await open(lesson), "chart");
  expect(await chart.locator("tbody tr").count()).toBe(rows.length);
  for (const row of rows) {
    const cells = await chart.locator(`tr[data-entry="${entryName(row)}"] td`).allInnerTexts();
    expect([cells[0], cells[1].split(" ")[1], cells[4]]).toEqual([
      `${formatNumber(row.right, 1)} of ${row.tasks}`,
      formatInterval(row.interval),
      formatDollars(row.costPer1000),
    ]);
  }
});

test("a run comes from the replies that the browser fetched, which it fetches only when the reader comes near", async ({
  open,
}) => {
  const page = await open("");
  const fetched = [];
  await page.route("**/helpdesk-*/task-*.json", async (route) => {
    const replies = await (await route.fetch()).json();
    for (const { answer } of replies.filter(({ design }) => design === "agent").flatMap(({ calls }) => calls))
      answer.reply.text = '{"thought":"","step":{"tool":"hand_to_person","reason":""}}';
    fetched.push(route.request().url());
    await route.fulfill({ json: replies });
  });
  await page.goto(`${page.url()}lessons/one-ticket-several-designs/`);
  expect(await page.locator("#agent").getAttribute("data-live")).toBe("false");
  const trace = await island(page, "agent");
  await sees(trace).toContain("Decides to hand to a person");
  await press(trace, "Skip to it");
  await sees(trace).toContain("Right");
  expect(fetched).not.toEqual([]);
});

test("a point opens its wrong tasks, and a task opens its trace", async ({ open }) => {
  const { tasks } = (
    await cli(["eval", "helpdesk", "--design", "agent", "--model", "smollm3-3b", "--json"])
  ).json();
  const wrong = tasks.filter(({ correct }) => !correct);
  const page = await open(lesson);
  const chart = await island(page, "chart");
  await chart.getByRole("button", { name: /^Agent, smollm3-3b:/ }).click();
  const links = chart
    .getByRole("list", { name: "Wrong tasks" })
    .getByRole("link", { name: /^(?!.*· repeat [2-9])/ });
  await expect.poll(() => links.count()).toBe(wrong.length);
  await links.nth(2).click();
  await page.locator("#trace[data-live=true]:focus").waitFor();
  const trace = page.locator("#trace");
  await expect.poll(() => trace.getByLabel("Task", { exact: false }).first().inputValue()).toBe(wrong[2].id);
  await sees(trace.locator(".detail")).toContain(`Agent, step ${wrong[2].blame.step}`);
  await sees(trace.locator(".detail")).toContain("It went wrong here");
  await page.goBack();
  await expect.poll(() => links.count()).toBe(wrong.length);
});

test("opening a run from a chart leaves the page's other explorers as they were", async ({ open }) => {
  const page = await open(lesson);
  const repeats = (await island(page, "repeats")).getByLabel("Tasks", { exact: true });
  await repeats.selectOption("failure");
  const chart = await island(page, "chart");
  await chart.getByRole("button", { name: /^Agent, smollm3-3b:/ }).click();
  await chart.getByRole("list", { name: "Wrong tasks" }).getByRole("link").first().click();
  await page.locator("#trace[data-live=true]:focus").waitFor();
  expect(await repeats.inputValue()).toBe("failure");
  await page.reload();
  await island(page, "repeats");
  expect(await repeats.inputValue()).toBe("failure");
  await sees(await island(page, "chart")).toContain("Open one to see its trace");
});

test("two bills on a page share their inputs, which take 1,000, and a link carries them", async ({
  open,
}) => {
  const page = await open(`${lesson}&chart.view=bill`);
  const [chart, bill] = [await island(page, "chart"), await island(page, "bill")];
  const before = await chart.locator(".what-if").innerText();
  await bill.getByLabel("New tasks").fill("12,000");
  await expect.poll(() => chart.getByLabel("New tasks").inputValue()).toBe("12000");
  const after = await bill.locator(".what-if").innerText();
  expect(after).not.toBe(before);
  await sees(chart.locator(".what-if")).toBe(after);
  await bill.getByRole("link", { name: "Link to this view" }).click();
  await sees((await island(await open(page.url()), "bill")).locator(".what-if")).toBe(after);
});

test.for([360, 1280])(
  "at %i px no two labels on the cost chart read alike or overlap",
  async (width, { open }) => {
    const chart = await island(await open(lab, { viewport: { width, height: 800 } }), "chart");
    const labels = await chart
      .locator(".chart-label text:visible")
      .evaluateAll((all) =>
        all.map((text) => ({ ...text.getBoundingClientRect().toJSON(), text: text.textContent })),
      );
    expect(new Set(labels.map(({ text }) => text)).size).toBe(await chart.locator("tbody tr").count());
    // A text's box includes a little leading.
    const touching = (a, b) =>
      a !== b && a.left < b.right && b.left < a.right && Math.abs(a.top - b.top) < 0.75 * a.height;
    expect(labels.filter((a) => labels.some((b) => touching(a, b)))).toEqual([]);
  },
);

test("a link with one cost for every error still gives its answer", async ({ open }) => {
  const cheapest = async (fields) =>
    (await island(await open(`lessons/cost-against-accuracy/#${fields}`), "chart"))
      .locator(".what-if")
      .innerText();
  expect(await cheapest("chart.error=0.001")).toContain("Router, smollm3-3b");
  expect(await cheapest("chart.error=0.001&chart.price=1000")).toContain("Always escalate");
});

test("the chart waits for a guess, and then sets it beside the result", async ({ open }) => {
  const chart = await island(await open("lessons/cost-against-accuracy/"), "chart");
  expect(await chart.locator(".standings").isVisible()).toBe(false);
  await chart.getByRole("slider", { name: "Agent, smollm3-3b" }).fill("91");
  await press(chart, "Show the chart");
  const accuracy = await chart.locator('tr[data-entry="agent/smollm3-3b"] td strong').innerText();
  await sees(chart.locator(".guessed")).toContain(`${accuracy} You guessed 91%`);
});

test("a link past the guess stays at the chart as it grows", async ({ open }) => {
  const page = await open(lesson);
  await page.locator("#chart[data-live=true] .standings").waitFor();
  const { y } = await page.locator("#chart").boundingBox();
  expect([y > 0, y < 200]).toEqual([true, true]);
});

test("with no script there is no guess to make, and the chart shows", async ({ open }) => {
  const page = await open("lessons/cost-against-accuracy/", { javaScriptEnabled: false });
  expect(await page.locator("#chart .standings").isVisible()).toBe(true);
});

test("the cost axis can be tokens, and a price moves only the dollars", async ({ open }) => {
  const chart = await island(await open(lab), "chart");
  const point = chart.getByRole("button", { name: /^Router, smollm3-3b:/ });
  const row = rows.find((each) => entryName(each) === "router/smollm3-3b");
  await press(chart, "Monthly cost");
  await chart.getByText("Each model's price").click();
  await chart.getByLabel("smollm3-3b, in").fill("2");
  await chart.getByLabel("smollm3-3b, out").fill("10");
  await press(chart, "Chart");
  expect(await point.getAttribute("aria-label")).toContain(
    formatDollars((2 * row.inputTokens + 10 * row.outputTokens) / 1000),
  );
  await press(chart, "Tokens");
  expect(await point.getAttribute("aria-label")).toContain(
    `), ${formatNumber(row.inputTokens + row.outputTokens)}`,
  );
});

test("the cheapest design changes where the monthly cost says that it will", async ({ open }) => {
  const chart = await island(await open(`${lab}#chart.view=bill`), "chart");
  const hour = chart.locator(".amount", { hasText: "An hour" });
  const [, at, winner] = /Below ([\d.]+): (.+?)\.(?: Above|$)/.exec(await hour.locator("p").innerText());
  await hour.getByRole("textbox").fill(String(at * 1.02));
  await sees(chart.locator(".what-if")).not.toContain(winner);
  await hour.getByRole("textbox").fill(String(at * 0.98));
  await sees(chart.locator(".what-if")).toContain(winner);
  await hour.getByRole("textbox").fill("-3");
  await sees(hour.getByRole("alert")).toContain(`Until then, ${at * 0.98} is used`);
});

test("the arrow keys move through the grid, and a cell opens its trace", async ({ open }) => {
  const page = await open(`${lab}#chart.view=grid&chart.slice=new_wording`);
  const chart = await island(page, "chart");
  await chart.locator('.task-grid a[tabindex="0"]').focus();
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await page.locator("#trace[data-live=true]:focus").waitFor();
  await expect.poll(() => page.locator("#trace").getByLabel("Task").first().inputValue()).toBe("t74");
  expect(page.url()).toContain("trace.design=fixed&trace.model=smollm3-3b");
});

test("two designs list the tasks on which they differ, and report reads the export to the same verdict", async ({
  open,
}) => {
  const page = await open(`${lab}#chart.view=pair&chart.a=fixed/smollm3-3b&chart.b=router/smollm2-1.7b`);
  const chart = await island(page, "chart");
  const [saved] = await Promise.all([page.waitForEvent("download"), press(chart, "Export every run as CSV")]);
  const { pairs } = (
    await cli(["report", scratchFile("runs.csv", readFileSync(await saved.path())), "--json"])
  ).json();
  const { wins, losses } = pairs.find(({ a, b }) => a === "fixed/smollm3-3b" && b === "router/smollm2-1.7b");
  const listed = (name) => chart.getByRole("list", { name }).getByRole("link");
  expect([
    await listed("The first does better").count(),
    await listed("The second does better").count(),
  ]).toEqual([wins, losses]);
  await listed("The first does better").first().click();
  await page.locator("#trace[data-paired=true]").waitFor();
});

test("every view fits a small phone and has no axe violation", async ({ open }) => {
  const page = await open(lab, { viewport: { width: 320, height: 700 }, colorScheme: "dark" });
  const chart = await island(page, "chart");
  for (const view of ["Columns", "Tasks", "Head to head", "Repeats", "Monthly cost"]) {
    await press(chart, view);
    if (view === "Columns") await chart.getByText("The figures").click();
    expect(await flaws(page, { within: "#chart" }), view).toEqual([]);
  }
});
