import fc from "fast-check";
import { expect, test } from "vitest";
import { cheapest, crossings, monthlyBill, ratesOf } from "../../explorers/cost-accuracy/bill";

const assumed = {
  tasksADay: 10,
  dollarsAnHour: 60,
  work: [{ outcome: "hand_over", minutes: 5 }],
  errors: [{ count: "missed", dollars: 100 }, { dollars: 1 }],
};
const run = (correct, outcome = "reply", missed = 0) => ({
  task: {},
  verdict: { correct, outcome, counts: { missed } },
});

test("a wrong run pays for one kind of error, and any run for a person's time", () => {
  const rates = ratesOf(
    [run(true, "hand_over"), run(false, "hand_over"), run(false, "reply", 1), run(true)],
    assumed,
  );
  expect(monthlyBill(2, rates, assumed)).toEqual({ tokens: 0.6, people: 750, errors: 7575, total: 8325.6 });
  expect(monthlyBill(null, rates, assumed).total).toBeNull();
});

test("an unknown total never wins", () => {
  expect([cheapest([null, 5, 3]), cheapest([null])]).toEqual([2, -1]);
});

test("the winner holds up to each crossing, and the named design wins just past it", () => {
  const line = fc.tuple(fc.integer({ min: 0, max: 50 }), fc.integer({ min: 0, max: 9 }));
  fc.assert(
    fc.property(
      fc.array(line, { minLength: 1, maxLength: 6 }),
      fc.integer({ min: 0, max: 20 }),
      (lines, whole) => {
        const now = whole + 0.0137;
        const totalsAt = (value) => lines.map(([start, slope]) => start + slope * value);
        const winner = (value) => lines[cheapest(totalsAt(value))];
        const { below, above } = crossings(totalsAt, now);
        expect(winner((below?.at ?? 0) + 1e-4)).toEqual(winner(now));
        expect(winner((above?.at ?? 1e6) - 1e-4)).toEqual(winner(now));
        if (below) expect(winner(below.at - 1e-4)).toEqual(lines[below.to]);
        if (above) expect(winner(above.at + 1e-4)).toEqual(lines[above.to]);
      },
    ),
    { seed: 5, numRuns: 300 },
  );
});
