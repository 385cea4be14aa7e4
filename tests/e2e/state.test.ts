import { expect } from "vitest";
import { completion, mockServer } from "../support/mock-server";
import { island, press, sees, site, test } from "./browser";

const phone = { viewport: { width: 360, height: 700 } };
const lesson = "lessons/one-ticket-several-designs/";
const inView = (locator) =>
  expect.poll(() =>
    locator.evaluate((element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    }),
  );

/** Opens a page whose islands cannot load until `release` is called. */
async function asleep(open, path) {
  const page = await open("404.html");
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/_astro/client.*.js", (route) => held.then(() => route.continue()));
  await page.goto(site + path, { waitUntil: "domcontentloaded" });
  return { page, release };
}

test("presses made before an explorer has loaded show at once, and count when it has", async ({ open }) => {
  const { page, release } = await asleep(open, "labs/traces/");
  const trace = page.locator("#trace");
  await press(trace, "Next");
  await press(trace, "Next");
  expect(await trace.getAttribute("aria-busy")).toBe("true");
  release();
  await sees(trace).toContain("Step 3 of");
  await expect.poll(() => trace.getAttribute("aria-busy")).toBe("false");
});

test("a choice and a tick made before loading count too", async ({ open }) => {
  const { page, release } = await asleep(open, "labs/weather/");
  await page.getByLabel("Language of the answer").selectOption("zh-CN");
  await page.getByText("Fahrenheit", { exact: true }).click();
  release();
  await sees(page.locator(".weather-answer")).toMatch(/东京.*°C/);
});

test("an explorer that is far below a tall one sleeps until the reader nears it", async ({ open }) => {
  const page = await open("lessons/mend-the-agent/", { viewport: { width: 1280, height: 720 } });
  await page.locator("#trace[data-live=true]").waitFor();
  const question = page.locator("astro-island[component-url*=Question]").first();
  expect(await question.getAttribute("ssr")).toBe("");
  await question.locator("> *").first().scrollIntoViewIfNeeded();
  await expect.poll(() => question.getAttribute("ssr")).toBeNull();
});

test("an explorer that cannot load says so", async ({ open }) => {
  const page = await open("404.html");
  await page.route("**/_astro/props.*", (route) => route.fulfill({ status: 503 }));
  await page.goto(`${site}labs/traces/`);
  await sees(page.locator("#trace").getByRole("alert")).toContain("could not be loaded");
});

test("a link changes only the explorer that it names, and Back, a heading and a reload lose nothing", async ({
  open,
}) => {
  const page = await open(lesson);
  const [trace, agent] = [await island(page, "trace"), page.locator("#agent")];
  await press(trace, "Next");
  await expect.poll(() => page.url()).toContain("trace.step=2");
  await page.evaluate(() => location.assign("#agent.step=2"));
  await sees(agent).toContain("Step 2 of");
  await sees(trace).toContain("Step 2 of");
  expect(page.url()).toMatch(/trace\.step=2.*agent\.step=2/);

  await page.evaluate(() => location.assign("#follow-the-ticket"));
  await page.reload();
  await sees(await island(page, "agent")).toContain("Step 2 of");
  await page.goBack();
  await page.goBack();
  await sees(agent).toContain("Step 1 of");
  await sees(await island(page, "trace")).toContain("Step 2 of");
});

test("a fork survives a reload, and a fork in someone's link leaves it alone", async ({ open }) => {
  const page = await open("labs/traces/");
  const trace = await island(page, "trace");
  const choose = async (path) => {
    await press(trace, "Change this step");
    await trace.getByRole("combobox", { name: "path" }).selectOption(path);
    await press(trace, "Run on from here");
    await sees(trace).toContain(`Edited: Picks the ${path} path`);
  };
  await choose("legal_threat");
  const link = await trace.getByRole("link", { name: /^Link to/ }).getAttribute("href");
  await trace.locator(".lane").last().getByRole("listitem").first().getByRole("button").click();
  await choose("safety");
  await page.reload();
  await sees(trace).toContain("Edited: Picks the safety path");

  await page.evaluate((hash) => location.assign(hash), link);
  await sees(trace).toContain("Edited: Picks the legal_threat path");
  await press(trace, "Reset");
  await sees(trace).not.toContain("Edited: Picks");
  await page.goBack();
  await sees(trace).toContain("Edited: Picks the safety path");
});

test("Back returns to a half-played runtime, with the reader's words and their place on the page", async ({
  open,
}) => {
  const page = await open("lessons/the-agent-loop/");
  const runtime = await island(page, "runtime");
  await press(runtime, "Time out");
  await runtime.getByRole("textbox", { name: "thought" }).fill("Zebras");
  await runtime.getByRole("textbox", { name: "order_id" }).fill("5280");
  await press(runtime, "Run on from here");
  await sees(runtime).toContain("Your turn: answer get_order");
  const heading = page.locator("#someone-must-end-the-loop");
  await heading.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await page.goto(`${site}glossary/`);
  await page.goBack();
  await inView(heading).toBe(true);
  await press(await island(page, "runtime"), "Exact text of step 3");
  await sees(runtime).toContain("Zebras");
});

test("notes and drafts that version 0.1 stored still open", async ({ open }) => {
  const page = await open("labs/operations/");
  const conversations = [{ title: "Zebra triage", beats: [{ actor: "code", says: "Hello" }] }];
  await page.evaluate(
    (draft) => localStorage.setItem("who-decides:v1:draft:operations", JSON.stringify(draft)),
    JSON.stringify({ version: 1, conversations }),
  );
  await page.reload();
  await sees(await island(page, "operations")).toContain("1. Zebra triage");
});

test("a live model and its replies follow the reader to the next page, and its key does not", async ({
  open,
}) => {
  const route = { summary: "", path: "safety", order_id: null, item: null };
  const { url, seen } = await mockServer(() => completion({ content: JSON.stringify(route) }), {
    cors: true,
  });
  const page = await open("labs/traces/", { servers: [url] });
  const [dialog, bar] = [page.getByRole("dialog"), page.getByRole("complementary", { name: "Live model" })];
  const trace = await island(page, "trace");
  await press(trace, "Change this step");
  await press(trace, "Use a live model");
  await dialog.getByLabel("Base address").fill(url);
  await press(dialog, "Connect");
  await press(trace, "Ask mock");
  await sees(trace).toContain("Live: Picks the safety path");
  await expect.poll(() => bar.locator("[data-busy=false]").count()).toBe(1);
  const calls = seen.bodies.length;

  await page.goto(`${site}labs/weather/`);
  await sees(bar).toContain(`${calls} of`);
  await press(bar, "Settings");
  await sees(dialog).toMatch(new RegExp(`helpdesk, router: ${calls} calls? to mock`));
  await dialog.getByLabel("Key").fill("sk-secret");
  await press(dialog, "Connect");
  await dialog.waitFor({ state: "hidden" });
  await page.goto(`${site}labs/traces/`);
  await sees(bar).toContain("mock needs its key again");
  expect(seen.bodies).toHaveLength(calls);
});

test("a step that the reader runs comes into view, with the button for the next", async ({ open }) => {
  const checker = await island(await open("lessons/rejected-before-it-runs/", phone), "plans");
  await press(checker, "Look, then refund");
  for (const name of ["Accept it", "Run step 1", "Run step 2"]) await press(checker, name);
  await inView(checker.locator(".plan-steps > li").last()).toBe(true);
  await inView(checker.getByRole("button", { name: "Run step 3" })).toBe(true);
});
