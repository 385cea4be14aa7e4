import { expect } from "vitest";
import { island, press, sees, test } from "./browser";

const lesson = "lessons/rejected-before-it-runs/";
const step = (scope, number) => scope.getByRole("listitem", { name: `Step ${number}` });

test("a reader predicts, and sees each violation at its step", async ({ open }) => {
  const checker = await island(await open(lesson), "plans");
  expect(await checker.locator(".violation").count()).toBe(0);
  await press(checker, "Accept it");
  await sees(checker.getByRole("status")).toMatch(
    /Rejected[\s\S]*2 violations[\s\S]*You predicted otherwise/,
  );
  await sees(checker.locator('li[data-number="2"]')).toContain("unknown-tool");
  await sees(checker.locator('li[data-number="3"]')).toContain("refund may only come after get_policy");
});

test("a valid plan runs with its references filled in, and a guard stops a wrong amount", async ({
  open,
}) => {
  const page = await open(lesson);
  const checker = await island(page, "plans");
  await press(checker, "Look, then refund");
  for (const name of ["Accept it", "Run step 1", "Run step 2", "Run step 3", "Run step 4"])
    await press(checker, name);
  await sees(checker).toMatch(/refund\(charge_id: "ch_302", amount: 4900\)[\s\S]*Refunded: \$49.00/);
  const values = await island(page, "values");
  for (const name of ["Accept it", "Run step 1", "Run step 2", "Run step 3"]) await press(values, name);
  await sees(values).toMatch(/Stopped before the call[\s\S]*Refunded: \$0.00/);
});

test("a reader mends a plan in the form, and the JSON, undo and a reload keep up", async ({ open }) => {
  const page = await open("labs/plans/");
  const lab = await island(page, "lab");
  const verdict = lab.locator(".plan-verdict");
  await press(lab, "Add get_policy");
  await press(lab, "Move step 4 up");
  await page.keyboard.press("Enter");
  await sees(verdict).toContain("Accepted");
  await step(lab, 3).getByLabel("Where amount comes from").selectOption("→ charges.1.amount");
  await step(lab, 1).getByLabel("Step id").fill("bills");
  await page.keyboard.press("Tab");
  for (const number of [1, 2, 3, 4]) await press(lab, `Run step ${number}`);
  await sees(lab).toContain("Done.");
  await lab.getByText("Show one solution").click();
  await press(lab, "JSON");
  const json = lab.getByRole("textbox");
  expect(await json.inputValue()).toContain('"bills.1.amount"');
  await json.fill("{");
  await sees(verdict).toContain("Unreadable");
  await press(lab, "Undo");
  await page.reload();
  await island(page, "lab");
  await expect.poll(() => step(lab, 1).getByLabel("Step id").inputValue()).toBe("bills");
  expect(page.url()).not.toContain("bills");
});

test("a reader checks a pasted reply against pasted tools, and shares it", async ({ open }) => {
  const page = await open("labs/plans/");
  const lab = await island(page, "lab");
  await press(lab, "Bring your own");
  const rules = lab.getByRole("textbox", { name: "Rulebook or tool definitions" });
  await rules.fill("version: 1\ntools:\n  a: { after: [b] }");
  await sees(lab).toContain("Rules:3:");
  await rules.fill(
    JSON.stringify([
      { name: "search", input_schema: { properties: { query: { type: "string" } }, required: ["query"] } },
    ]),
  );
  await press(lab, "JSON");
  await lab
    .getByRole("textbox", { name: /The plan as JSON/ })
    .fill(
      'Sure!\n```json\n{"steps":[{"tool":"serch<b>","args":{}},{"tool":"search","args":{"qery":"x"}}]}\n```',
    );
  await sees(lab).toMatch(/"serch<b>"[\s\S]*Did you mean query/);
  await lab.getByRole("link", { name: "Share this plan" }).click();
  await sees(await island(await open(page.url()), "lab")).toContain("Did you mean query");
});

test("a version 1 lab link opens over the reader's draft, which is one undo away", async ({ open }) => {
  const page = await open("labs/plans/");
  const lab = await island(page, "lab");
  await press(lab, "Remove step 3");
  await page.goto(`${page.url()}#lab.exercise=refund&lab.plan=%7B%22steps%22%3A%5B%5D%7D`);
  await expect.poll(() => lab.locator(".editable > li").count()).toBe(0);
  await press(lab, "Undo");
  await expect.poll(() => lab.locator(".editable > li").count()).toBe(2);
});

test("the quiz grades a choice, and a plan built by touch with names of the reader's own", async ({
  open,
}) => {
  const page = await open("labs/quiz/", { viewport: { width: 360, height: 740 }, hasTouch: true });
  const quiz = await island(page, "quiz");
  const tap = (name) => quiz.getByRole("button", { name }).tap();
  await quiz.getByRole("radio", { name: "accept" }).tap();
  await tap("Check");
  await sees(quiz).toContain("Right.");
  await tap("One city, from nothing");
  for (const tool of ["read_weather", "convert_temperature", "write_brief"]) await tap(`Add ${tool}`);
  await tap("Hand it in");
  await sees(quiz).toContain("Not yet.");
  await step(quiz, 1).getByLabel("city").selectOption("Paris");
  await step(quiz, 2).getByLabel("s1").tap();
  await step(quiz, 3).getByLabel("s2").tap();
  await tap("Hand it in");
  await sees(quiz).toContain("Solved.");
  await page.reload();
  await sees(await island(page, "quiz")).toMatch(/2 of \d+ solved/i);
});
