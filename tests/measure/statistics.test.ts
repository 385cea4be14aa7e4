import { expect, test } from "vitest";
import { formatDollars } from "../../src/measure/format";
import { accuracyInterval, frontier, median, signTest, wilson } from "../../src/measure/statistics";

test.each([
  [0.81, 100],
  [0.05, 20],
  [0.5, 96],
])("both ends of Wilson's interval for %f of %i are 1.96 standard errors from it", (share, n) => {
  const distances = wilson(share, n).map((end) => (end - share) / Math.sqrt((end * (1 - end)) / n));
  expect(distances[0]).toBeCloseTo(-1.96, 3);
  expect(distances[1]).toBeCloseTo(1.96, 3);
});

test("a perfect score still has an interval", () => {
  expect(wilson(1, 10)).toEqual([expect.closeTo(10 / (10 + 1.96 ** 2), 4), 1]);
});

test("repeats that always agree add no certainty", () => {
  const means = [1, 1, 1, 0];
  expect(accuracyInterval(means, 1)).toEqual(wilson(0.75, 4));
  expect(accuracyInterval(means, 5)).toEqual(wilson(0.75, 4));
  expect(accuracyInterval([0.5, 0.5], 2)).toEqual(wilson(0.5, 4));
});

test.each([
  [0, 0, 1],
  [5, 5, 1],
  [6, 0, 2 / 64],
  [1, 9, 22 / 1024],
])("the sign test of %i against %i is %f", (wins, losses, p) => {
  expect(signTest(wins, losses)).toBeCloseTo(p, 10);
});

test("the frontier drops a point that is dearer and no better", () => {
  const points = [
    [3, 0.9],
    [0, 0.3],
    [2, 0.7],
    [1, 0.7],
    [4, 0.8],
  ].map(([cost, accuracy]) => ({ cost, accuracy }));
  expect(frontier(points).map(({ cost }) => cost)).toEqual([0, 1, 3]);
});

test("the median of an even count is the mean of the middle two", () => {
  expect([median([9, 1, 2]), median([10, 1, 2, 4])]).toEqual([2, 3]);
});

test("a small cost never prints as zero, and an unknown one says so", () => {
  expect([0, 0.0000123, 0.5, 1234.5, null].map(formatDollars)).toEqual([
    "$0",
    "$0.000012",
    "$0.50",
    "$1,234.50",
    "unknown",
  ]);
});
