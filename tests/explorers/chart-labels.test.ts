import { expect, test } from "vitest";
import { dollarAxis, percentAxis, scaleFor } from "../../explorers/ui/chart/axis";
import { frontierSeries } from "../../explorers/ui/chart/frontier";
import { distance, overlap } from "../../explorers/ui/chart/labels";
import { layOut } from "../../explorers/ui/chart/layout";
import { markFrontier } from "../../src/measure/statistics";

const plotted = (rows) =>
  markFrontier(
    rows.map(([design, model, cost, accuracy, own]) => ({
      design,
      model,
      cost,
      accuracy,
      own,
      actor: "model",
      interval: [accuracy - 0.05, accuracy + 0.05],
    })),
    ({ cost }) => cost,
  );

// Made-up points, crowded as the helpdesk's are, and then far more crowded.
const few = plotted([
  ["Always escalate", null, 0, 0.32],
  ["Fixed, safe default", "a-3b", 0.016, 0.58],
  ["Fixed", "a-1.7b", 0.024, 0.59],
  ["Fixed", "a-3b", 0.035, 0.59],
  ["Router", "a-1.7b", 0.12, 0.7],
  ["Router", "a-360m", 0.12, 0.44],
  ["Router", "a-3b", 0.17, 0.88],
  ["Planner", "a-3b", 0.32, 0.44],
  ["Agent", "a-1.7b", 0.54, 0.31],
  ["Agent", "a-3b", 0.57, 0.54],
  ["Agent, tool calls", "a-3b", 0.63, 0.46],
]);
const many = plotted([
  ...Array.from({ length: 23 }, (_each, n) => [
    `A hosted model, release ${n}`,
    null,
    0.03 * 1.16 ** n,
    0.45 + ((n * 7) % 23) / 80,
  ]),
  ["Yours", null, 0.2, 0.55, true],
]);
const laidOut = (rows, width) =>
  layOut({ ...dollarAxis("Cost"), log: true }, percentAxis("Right", 0.25), frontierSeries(rows), width, 440);

test.each([
  [few, 340],
  [few, 820],
  [many, 340],
  [many, 820],
])(
  "every point has a name or a number that covers nothing, and is nearest its own mark or led to it (%#)",
  (rows, width) => {
    const { labels } = laidOut(rows, width);
    expect(new Set(labels.map(({ text, standsFor }) => standsFor ?? text)).size).toBe(rows.length);
    for (const [index, { box, leader }] of labels.entries()) {
      expect(labels.filter((other) => overlap(box, other.box))).toHaveLength(1);
      const gaps = labels.map(({ spot }) => distance(spot, box));
      expect(Math.min(...gaps)).toBeGreaterThan(6);
      if (!leader) expect(gaps.indexOf(Math.min(...gaps))).toBe(index);
    }
  },
);

test("a design on several models names each, and no two designs look alike", () => {
  const series = frontierSeries(few).slice(1);
  expect(series.map(({ points }) => points[0].label)).toEqual(
    expect.arrayContaining(["Router, 3b", "Router, 360m", "Planner"]),
  );
  expect(new Set(series.map(({ colour, mark }) => colour + mark)).size).toBe(7);
});

test("the reader's own point is named before any other", () => {
  expect(laidOut(many, 340).labels[0].text).toBe("Yours");
});

test("a log axis keeps places apart for zero and for unknown, and a linear one ends on a round number", () => {
  const texts = (axis, values) => scaleFor(axis, values, 0, 400).ticks.map(({ text }) => text);
  expect(texts({ ...dollarAxis(""), log: true }, [0, 0.01, 10, null])).toEqual([
    "$0",
    "$0.01",
    "$0.10",
    "$1.00",
    "$10.00",
    "unknown",
  ]);
  expect(texts({ title: "" }, [3, 4870])).toEqual(["0", "1,000", "2,000", "3,000", "4,000", "5,000"]);
});

test("Chinese names of categories slant where as many Latin letters lie level", () => {
  const slants = (name) =>
    layOut({ title: "Slice", categories: Array(5).fill(name) }, percentAxis("Right"), [], 340, 250).slanted;
  expect([slants("plain!"), slants("换了一种说法")]).toEqual([false, true]);
});

test("a Chinese label gets a square of room for each character", () => {
  const { labels } = laidOut(plotted([["混合路由器", null, 0.1, 0.5]]), 340);
  expect(labels.map(({ box }) => box.right - box.left)).toEqual([60]);
});
