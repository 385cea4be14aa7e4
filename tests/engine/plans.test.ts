import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkPlan } from "../../src/engine/plans/check";
import { executePlan } from "../../src/engine/plans/execute";
import { Rulebook } from "../../src/engine/plans/rulebook";
import { succeed } from "../../src/engine/tool";
import { readYaml } from "../../src/importers/yaml";

const source = `version: 1
maxSteps: 4
tools:
  find: { args: { name: string, limit: { type: integer, minimum: 1 } }, optional: [limit] }
  pay: { args: { amount: integer }, after: [find], maxCalls: 1 }
  say: { args: { words: array } }
lastStep: say
`;
const rulebook = readYaml(source, "rules.yaml", Rulebook);
const find = { id: "found", tool: "find", args: { name: "Ada" } };
const pay = (amount) => ({ tool: "pay", args: { amount } });
const say = { tool: "say", args: { words: [] } };
const broken = (...steps) =>
  checkPlan({ steps }, rulebook).violations.map(({ rule, step }) => `${rule} ${step}`);

test.each([
  [[find, pay({ $ref: "found.owed" }), say], []],
  [[{ ...find, id: "constructor" }, pay({ $ref: "constructor" }), say], []],
  [[find, pay({ $ref: "constructor" }), say], ["reference 2"]],
  [[{ tool: "toString" }, say], ["unknown-tool 1"]],
  [[find, pay(1.5), say], ["arguments 2"]],
  [[{ tool: "find", args: { name: "Ada", limit: 0 } }, say], ["arguments 1"]],
  [
    [
      { tool: "say", args: { words: [{ deep: { $ref: "later" } }] } },
      { ...say, id: "later" },
    ],
    ["reference 1"],
  ],
  [[find, find, say], ["reference 2"]],
  [[find, pay({ $ref: 3 }), say], ["reference 2"]],
  [[pay(1), find, say], ["order 1"]],
  [[find, pay(1), pay(1), say], ["call-limit 3"]],
  [[say, find], ["last-step 2"]],
  [[], ["last-step null"]],
  [[say, say, say, say, say], ["step-limit null"]],
  [
    [7, pay("1"), { ...say, note: "" }],
    ["shape 1", "arguments 2", "order 2", "shape 3"],
  ],
])("the steps %j break %j", (steps, expected) => {
  expect(broken(...steps)).toEqual(expected);
});

test("a misspelt tool or argument gets a suggestion", () => {
  const { violations } = checkPlan(
    { steps: [{ tool: "fnid" }, { tool: "say", args: { word: [] } }] },
    rulebook,
  );
  expect(violations.map(({ mend }) => mend).slice(0, 2)).toEqual([
    "Did you mean find?",
    "Did you mean words?",
  ]);
});

test("any JSON gets a verdict", () => {
  const step = fc.record(
    {
      id: fc.jsonValue(),
      tool: fc.constantFrom("find", "pay", "say", "__proto__"),
      args: fc.dictionary(fc.constantFrom("name", "limit", "amount", "$ref"), fc.jsonValue()),
    },
    { requiredKeys: [] },
  );
  const plans = fc.oneof(fc.jsonValue(), fc.record({ steps: fc.array(fc.oneof(step, fc.jsonValue())) }));
  fc.assert(
    fc.property(plans, (plan) => {
      const { valid, violations } = checkPlan(plan, rulebook);
      expect(valid).toBe(violations.length === 0);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("arguments nested past the limit are a violation, and no crash", () => {
  const words = Array.from({ length: 50_000 }).reduce((inner) => [inner], []);
  expect(broken({ tool: "say", args: { words } })).toEqual(["shape 1"]);
});

describe("the executor", () => {
  const execute = async (amount, guards) => {
    const used = [];
    const use = async (tool) => (used.push(tool) && succeed({ owed: 49, name: "Ada", list: [1] })) || null;
    const record = await executePlan(checkPlan({ steps: [find, pay(amount), say] }, rulebook).plan, {
      use,
      guards,
    });
    return { used, record };
  };

  test("fills references in", async () => {
    expect((await execute({ $ref: "found.owed" })).record[1]).toMatchObject({
      status: "done",
      args: { amount: 49 },
    });
  });

  test.each([
    ["found.nothing", /nothing at found.nothing/],
    ["found.list.length", /nothing at/],
    ["found.name", /must be a whole number/],
  ])("stops before a call whose reference %s gives no usable value", async ($ref, message) => {
    const { used, record } = await execute({ $ref });
    expect(used).toEqual(["find"]);
    expect(record.at(-1).message).toMatch(message);
  });

  test("shows guards the real values", async () => {
    const { used } = await execute({ $ref: "found.owed" }, [
      (_tool, { amount }) => (amount === 49 ? "No." : null),
    ]);
    expect(used).toEqual(["find"]);
  });

  test("runs the plan as it was checked", () => {
    const steps = [find, pay(1), say];
    const { plan } = checkPlan({ steps }, rulebook);
    steps[1].args.amount = 999;
    plan.steps[1].args.amount = 999;
    expect(plan.steps[1].args.amount).toBe(1);
  });
});

test.each([
  ["after: [find]", "after: [fnd]", /rules.yaml:5:\d+ .*no tool "fnd"/],
  ["amount: integer", "amount: int", /rules.yaml:5:\d+ tools.pay.args.amount must be string, integer/],
  ["type: integer", "type: whole", /rules.yaml:4:\d+ .*"whole"/],
  ["maxSteps", "maxStep", /rules.yaml:2:1 maxStep is not a known field/],
  ["lastStep: say", "lastStep: [say", /rules.yaml:\d+:\d+ This is not YAML/],
  ["version: 1\n", "", /rules.yaml:1:1 version is missing/],
])("a rulebook with %j changed to %j is refused with its line", (from, to, message) => {
  expect(() => readYaml(source.replace(from, to), "rules.yaml", Rulebook)).toThrow(message);
});
