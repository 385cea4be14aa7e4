import { expect } from "vitest";
import { formatSeconds } from "../../src/measure/format";
import { cli } from "../support/cli";
import { flaws, island, press, sees, test } from "./browser";

const phone = { viewport: { width: 320, height: 700 } };
const replayed = async (...words) => (await cli([...words, "--model", "smollm3-3b", "--json"])).json();
const rightIn = async (name, design) =>
  (await replayed("eval", name, "--design", design)).tasks.filter(({ correct }) => correct).length;

test("a reader opens a call from the timeline, makes it fail, and the reply is still held", async ({
  open,
}) => {
  const { totals } = await replayed("run", "splitting", "r11", "--design", "split");
  const trace = await island(await open("lessons/splitting-and-voting/#trace.step=1"), "trace");
  await sees(trace.locator(".timelines")).toContain(`${formatSeconds(totals.ms)} side by side`);
  await trace.getByRole("list", { name: "Timeline of Three checks" }).getByRole("button").nth(1).click();
  await sees(trace.locator(".detail")).toContain("step 1.2.1");
  await press(trace, /Change this step/);
  await press(trace, "Fault");
  await press(trace, "The server fails");
  await sees(trace).toContain("hold it with promises unchecked");
});

test("a reader changes the quorum, and a link keeps it", async ({ open }) => {
  const page = await open("lessons/splitting-and-voting/", phone);
  const lab = await island(page, "quorum");
  await expect.poll(() => lab.locator(".ballots > li").count()).toBe(60);
  await press(lab, "3");
  const right = `${await rightIn("voting", "unanimous")} of 60`;
  await sees(lab.locator(".tallies")).toContain(right);
  await sees((await island(await open(page.url()), "quorum")).locator(".tallies")).toContain(right);
  expect(await flaws(page)).toEqual([]);
});

test("a reader reviews the diffs, finds the missed page, and lowers the limit", async ({ open }) => {
  const page = await open("lessons/orchestrator-and-workers/", phone);
  const lab = await island(page, "review");
  await lab.getByRole("checkbox", { name: /Reject.*Fitted kitchens/ }).check();
  await lab.getByRole("checkbox", { name: /Needs a change.*Unwanted presents/ }).check();
  await lab.getByRole("checkbox", { name: /Needs a change.*Gift cards/ }).check();
  await press(lab, "Check my review");
  await sees(lab.getByRole("status")).toBe("You caught 2 of 4 faults, and flagged 1 sound page.");
  expect(await flaws(page)).toEqual([]);
  await lab.getByRole("slider").fill("1");
  await sees(lab.getByRole("listitem").filter({ hasText: "Swapping" })).toContain("picked, not done");
  expect(await lab.getByRole("checkbox", { checked: true }).count()).toBe(0);
});

test("a reader steps through the rounds, and lowers the limit", async ({ open }) => {
  const page = await open("lessons/evaluator-and-optimiser/", phone);
  const lab = await island(page, "rounds");
  await sees(lab.locator(".tallies")).toContain(`${await rightIn("evaluator", "loop")} of 60`);
  await lab
    .getByRole("button", { name: /[23] drafts/ })
    .first()
    .click();
  expect(await lab.locator(".quote .tag").count()).toBe(6);
  await sees(lab.locator(".quote")).not.toContain('"');
  await press(lab, "Next round");
  await sees(lab.locator(".rounds")).toContain("writes it again");
  expect(await flaws(page)).toEqual([]);
  await press(lab, "1");
  await sees(lab.locator(".rounds")).toContain("an editor takes over");
});
