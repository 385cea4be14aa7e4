import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { cli } from "../support/cli";
import { completion, mockServer } from "../support/mock-server";
import { flaws, island, press, sees, test } from "./browser";

const phone = { viewport: { width: 320, height: 700 } };
const platformLesson = "lessons/inside-an-automation-platform/";
const tally = (simulator, name) =>
  simulator
    .locator(".tallies > div")
    .filter({ has: simulator.page().getByText(name, { exact: true }) })
    .locator("dd");

test("a reader answers an agent, refuses its write and exports their notes", async ({ open }) => {
  const page = await open("lessons/the-agent-loop/", phone);
  const runtime = await island(page, "runtime");
  const turn = runtime.locator(".runtime-turn");
  await press(runtime, "Send this back");
  await sees(turn).toContain("get_payments");
  await press(runtime, "Note on step 3");
  await runtime.getByLabel("Your note on step 3").fill("Nobody gave it P012.");
  await press(runtime, "Send this back");
  await press(runtime, "Refuse");
  await sees(turn).toMatch(/Nothing was written[\s\S]*The agent was wrong/);
  expect(await turn.evaluate((card) => card === document.activeElement)).toBe(true);
  expect(await runtime.locator(".runtime-context .bars li").count()).toBe(4);
  expect(await flaws(page)).toEqual([]);

  await page.reload();
  await island(page, "runtime");
  await sees(turn).toContain("Nothing was written");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    press(runtime, "Export the annotated transcript"),
  ]);
  expect(readFileSync(await file.path(), "utf8")).toMatch(
    /Nobody gave it P012\.\n\n## Step 4[\s\S]*You refuse/,
  );
  expect(page.url()).not.toContain("Nobody");
});

test("a run that code had to stop gives the agent no credit", async ({ open }) => {
  const runtime = await island(await open("lessons/the-agent-loop/#runtime.task=t69"), "runtime");
  while (await runtime.getByRole("button", { name: "Send this back" }).count()) {
    await press(runtime, "Send this back");
    await island(runtime.page(), "runtime");
  }
  await sees(runtime).toContain("The agent never finished. What code did in its place is the right result.");
});

test("off the recording the reader is the next voice, and their words travel only in a link", async ({
  open,
}) => {
  const page = await open("labs/runtime/", phone);
  const runtime = await island(page, "runtime");
  await press(runtime, "Time out");
  await sees(runtime).toContain("Step 3 is off the recording");
  await runtime.getByRole("textbox", { name: "thought" }).fill("Zebras");
  await runtime.getByRole("textbox", { name: "order_id" }).fill("5280");
  expect(await flaws(page)).toEqual([]);
  await press(runtime, "Run on from here");
  await sees(runtime).toContain("Your turn: answer get_order");
  expect(page.url()).not.toContain("Zebras");
  await runtime.getByRole("link", { name: "Link to this run" }).click();
  const linked = await island(await open(page.url()), "runtime");
  await press(linked, "Exact text of step 3");
  await sees(linked).toContain("Zebras");
  await press(linked, "Take back");
  await sees(linked).toContain("Step 3 is off the recording");
});

test("a live model takes over from the recording, and still waits for the reader's tools", async ({
  open,
}) => {
  const steps = [
    { tool: "get_order", order_id: "5280" },
    { tool: "hand_to_person", reason: "Unsure." },
  ];
  const reply = (_body, call) =>
    completion({ content: JSON.stringify({ thought: "", step: steps[call - 1] }) });
  const { url, seen } = await mockServer(reply, { cors: true });
  const page = await open("labs/runtime/", { servers: [url] });
  const runtime = await island(page, "runtime");
  await press(runtime, "Time out");
  await press(runtime, "Use a live model");
  await page.getByRole("dialog").getByLabel("Base address").fill(url);
  await press(page.getByRole("dialog"), "Connect");
  await press(runtime, "Ask mock");
  await sees(runtime).toMatch(/live: mock[\s\S]*Your turn: answer get_order/);
  expect(seen.bodies).toHaveLength(1);
  await press(runtime, "Send this back");
  await sees(runtime).toContain("The result: hand to a person.");
  expect(seen.bodies).toHaveLength(2);
});

test("the list is still sent after the turn that wrote it has been trimmed", async ({ open }) => {
  const page = await open("lessons/the-agent-loop/#list.task=e1&list.step=9", phone);
  const list = await island(page, "list");
  await sees(list.getByRole("region", { name: "The context" })).toMatch(
    /Your list: cancel 732; order 23 mugs[\s\S]*2 turns trimmed[\s\S]*Next on your list: order 7 frames/,
  );
  const context = list.getByRole("region", { name: "The context" });
  expect(await context.evaluate((pane) => pane.scrollHeight - pane.clientHeight)).toBe(0);
  expect(await list.locator("[data-state=done]").count()).toBe(2);
  expect(await flaws(page)).toEqual([]);
});

test("a reader pays an invoice twice, finds out why, and a link plays it again", async ({ open }) => {
  const page = await open(platformLesson, phone);
  const simulator = await island(page, "twice");
  await sees(tally(simulator, "invoices")).toBe("0");
  await simulator.getByLabel("Idempotency key").uncheck();
  await press(simulator, "One, and stop its worker mid-write");
  await press(simulator, "Skip to the end");
  await sees(tally(simulator, "extra payments")).toBe("1");
  const sender = await simulator.getByRole("button", { name: /stop its worker/ }).boundingBox();
  const result = await simulator.locator(".automation-latest", { hasText: "paid twice" }).boundingBox();
  expect(result.y - sender.y).toBeLessThan(100);
  await press(simulator, "See its steps");
  await sees(simulator.locator(".history")).toMatch(/acted at[\s\S]*stopped before[\s\S]*acted at/);
  expect(await flaws(page)).toEqual([]);
  await sees(tally(await island(await open(page.url()), "twice"), "extra payments")).toBe("1");
  await press(simulator, "Start again");
  await sees(tally(simulator, "extra payments")).toBe("0");
});

test("a burst drains as it plays, and ends as it does on the command line", async ({ open }) => {
  const simulator = await island(await open(platformLesson), "load");
  await press(simulator, "A burst of 5,000");
  await sees(simulator.locator(".platform-queue")).toMatch(/^4,[0-8]\d\d in line/);
  await press(simulator, "Skip to the end");
  const { totals } = (await cli(["run", "automation", "burst=5000", "--json"])).json();
  await sees(tally(simulator, "payments")).toBe(totals.payments.toLocaleString("en-US"));
});

test("a cache that costs as much as plain input saves nothing, and a warm one saves more", async ({
  open,
}) => {
  const cache = await island(await open("lessons/the-agent-loop/"), "cache");
  const bills = async () =>
    (await cache.locator(".bars strong").allInnerTexts()).map((text) => Number(text.slice(1)));
  const [recorded, cold] = await bills();
  expect(cold).toBeLessThan(recorded);
  await cache.getByLabel("The cache stays warm").check();
  await expect.poll(async () => (await bills())[1]).toBeLessThan(cold);
  await cache.getByRole("slider", { name: "To read it" }).fill("100");
  await expect.poll(async () => (await bills())[1]).toBe(recorded);
});

test("a link with a bad script says what is wrong with it", async ({ open }) => {
  const simulator = await island(await open(`${platformLesson}#load.do=burst%3D99999`), "load");
  await sees(simulator.getByRole("alert")).toContain("burst takes a whole number");
});
