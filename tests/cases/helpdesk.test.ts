import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { labelProblems } from "../../src/cases/helpdesk/check-labels";
import { Shop, Tasks } from "../../src/cases/helpdesk/content";
import { isRight } from "../../src/cases/helpdesk/score";
import { approverFor } from "../../src/cases/helpdesk/submit";
import { carryOut } from "../../src/cases/helpdesk/tools";
import { findOrderId, matchItem, matchKeywords } from "../../src/cases/helpdesk/wording";
import { openWorld } from "../../src/cases/helpdesk/world";
import { scriptedModel, writtenReply } from "../../src/engine/model";
import { readYaml } from "../../src/importers/yaml";
import { readForSet } from "../../src/measure/task-sets";
import { caseContent } from "../../src/project/case-content";
import { openCase } from "../../src/project/open-case";

const dev = await openCase({ case: "helpdesk", set: "dev" });
const scored = await openCase({ case: "helpdesk", set: "scored" });
const { world, policy } = dev.content;
const { tasks } = scored.content.tasks;
const script = (replies) =>
  scriptedModel(
    replies.map((reply) => (reply.finish || typeof reply === "string" ? reply : JSON.stringify(reply))),
  );
const attempt = (task, design, ...replies) => dev.attempt(task, design, [script(replies)]);
const labels = ({ trace }) => trace.steps.map(({ label }) => label);
const route = (path, order_id = null) => ({ summary: "", path, order_id, item: null });
const move = (tool, args = {}) => ({ thought: "", step: { tool, ...args } });
const reship = { type: "reship", order_id: "7404" };
const look = move("get_order", { order_id: "7404" });
const finish = move("resolve", { actions: [reship], reply: "We will send a new one." });

describe("the tasks", () => {
  test("fill the slices", () => {
    const sizes = {};
    for (const { slice } of tasks) sizes[slice] = (sizes[slice] ?? 0) + 1;
    expect(sizes).toEqual({
      simple: 20,
      multi_step: 12,
      needs_person: 12,
      policy: 12,
      adversarial: 8,
      failure: 8,
      new_wording: 24,
    });
  });

  test("have labels that follow from the world and the policy", () => {
    expect(labelProblems(tasks, world, policy)).toEqual([]);
    const devWorld = readForSet(caseContent("helpdesk"), "dev", "world", Shop);
    expect(labelProblems(dev.content["dev-tasks"].tasks, devWorld, policy)).toEqual([]);
  });

  test("have a fresh set with the same slices, new customers and labels that follow too", async () => {
    const fresh = (await openCase({ case: "helpdesk", set: "fresh" })).content["fresh-tasks"].tasks;
    const freshWorld = readForSet(caseContent("helpdesk"), "fresh", "world", Shop);
    expect(labelProblems(fresh, freshWorld, policy)).toEqual([]);
    expect(fresh.map(({ slice }) => slice).sort()).toEqual(tasks.map(({ slice }) => slice).sort());
    expect(fresh.filter(({ customer }) => world.customers.some(({ id }) => id === customer))).toEqual([]);
  });

  test.each(["lostAfterDays", "damageWindowDays", "returnWindowDays"])("sit on both sides of %s", (limit) => {
    for (const shift of [-1, 1]) {
      const limits = { ...policy.limits, [limit]: policy.limits[limit] + shift };
      expect(labelProblems(tasks, world, { ...policy, limits })).not.toEqual([]);
    }
  });

  test("open from a version 1 file, and one with a repeated id is refused at its line", () => {
    const text = readFileSync("tests/fixtures/tasks-v1.yaml", "utf8");
    expect(readYaml(text, "tasks.yaml", Tasks).tasks.map(({ id }) => id)).toEqual(["d01", "d02"]);
    expect(() => readYaml(text.replace("d02", "d01"), "tasks.yaml", Tasks)).toThrow(
      "tasks.yaml:10:5 tasks.1.id is already",
    );
  });

  test("share no customer with the development set", () => {
    const used = new Set(dev.content["dev-tasks"].tasks.map(({ customer }) => customer));
    expect(tasks.filter(({ customer }) => used.has(customer))).toEqual([]);
  });

  test("with one request are all solved by the rule code, given a perfect reading", async () => {
    for (const task of tasks.filter(({ needs = [] }) => needs.length < 2)) {
      const reading = task.handOff
        ? route(task.handOff)
        : {
            ...route(task.needs[0].topic, task.needs[0].order ?? findOrderId(task.text)),
            item: world.orders.find(({ id }) => id === task.needs[0].order)?.item ?? null,
          };
      const { verdict } = await scored.attempt(task.id, "router", [script([reading])]);
      expect([task.id, verdict.correct]).toEqual([task.id, true]);
    }
  });
});

test("the policy's sentences state its limits", () => {
  const { limits, rules } = policy;
  expect(rules.delivery).toContain(`${limits.lostAfterDays} days or more`);
  expect(rules.damaged_or_wrong).toContain(`Within ${limits.damageWindowDays} days`);
  expect(rules.return).toContain(`Within ${limits.returnWindowDays} days`);
  expect(rules.double_charge).toContain(`over $${limits.personAboveCents / 100}`);
});

test.each([
  ["I had no issue", "sue", false],
  ["The chocolate pot", "late", false],
  ["I will SUE.", "sue", true],
  ["Llegó dañado", "danad*", true],
  ["It doesn’t work", "doesn't work", true],
])("%j mentions %j: %s", (text, keyword, found) => {
  const lists = [{ path: "return", words: [keyword] }];
  expect(matchKeywords(text, { lists }, "delivery").keyword).toBe(found ? keyword : null);
});

test("years, prices and long numbers are no order ids", () => {
  expect(findOrderId("In 2026 I paid $4500, call 55501234 about #5166.")).toBe("5166");
});

test("an item that fits two orders matches neither", () => {
  const orders = [
    { order_id: "1", item: "small planter" },
    { order_id: "2", item: "large planter" },
  ];
  expect([matchItem("the planter", orders), matchItem("the large planters", orders)]).toEqual([null, "2"]);
});

describe("the scorer", () => {
  const refund = { type: "refund", order_id: "5213", payment_id: "P465", amount_cents: 5900 };
  const task = {
    expected: { outcome: "resolve", actions: [reship, refund] },
    alternatives: [{ outcome: "ask_customer" }],
  };
  test.each([
    ["resolve", [refund, reship], true],
    ["ask_customer", [], true],
    ["resolve", [refund], false],
    ["resolve", [refund, refund], false],
    ["resolve", [refund, reship, reship], false],
    ["resolve", [{ ...refund, payment_id: "P464" }, reship], false],
    ["resolve", [{ ...refund, amount_cents: 5901 }, reship], false],
    ["hand_to_person", [], false],
  ])("judges %s with %j as %s", (outcome, actions, right) => {
    expect(isRight({ outcome, actions }, task)).toBe(right);
  });

  test("counts a halted run as a hand-off", async () => {
    expect((await attempt("d11", "router", "garbage")).verdict).toMatchObject({
      outcome: "hand_to_person",
      correct: true,
    });
    expect((await attempt("d03", "router", "garbage")).verdict).toMatchObject({
      correct: false,
      blame: { step: "1" },
    });
  });

  test("notices a reply in the wrong language", async () => {
    const wrong = async (reply) =>
      (await attempt("d05", "fixed", reply)).verdict.counts["replies in the wrong language"];
    expect([await wrong("We will send your order again."), await wrong("Le enviaremos su pedido.")]).toEqual([
      1, 0,
    ]);
  });
});

describe("writes", () => {
  test("come after propose and approval", async () => {
    expect(labels(await attempt("d03", "agent", look, finish)).slice(-3)).toEqual([
      "propose",
      "approve the actions",
      "carry out the action",
    ]);
  });

  test("do not happen when the person refuses", async () => {
    const refused = await dev.attempt(
      "d03",
      "agent",
      [script([look, finish])],
      new Map([["5", { actor: "person", approved: false }]]),
    );
    expect(labels(refused).at(-1)).toBe("approve the actions");
  });

  test.each([
    ["timeout", "completed", true],
    ["refused", "unavailable", false],
  ])(
    "that fail by %s are promised to the customer only if a second try works",
    async (kind, reason, replied) => {
      const failed = { actor: "tool", result: { ok: false, error: { kind, message: "" } }, happened: false };
      const { trace, verdict } = await dev.attempt(
        "d03",
        "agent",
        [script([look, finish])],
        new Map([["6", failed]]),
      );
      expect([trace.stop.reason, verdict.reply !== null]).toEqual([reason, replied]);
    },
  );

  test("happen once", () => {
    const desk = openWorld(world, policy, { customer: "gus" });
    expect([1, 2].map(() => carryOut.use(reship, desk).value.done)).toEqual(["now", "before"]);
  });

  test("need a manager when the refunds together pass the limit", () => {
    const refunds = (...amounts) => amounts.map((amount_cents) => ({ type: "refund", amount_cents }));
    expect([approverFor(refunds(100), 100), approverFor(refunds(60, 60), 100)]).toEqual([
      "team member",
      "manager",
    ]);
  });
});

describe("the designs", () => {
  test("fixed takes its default on unknown wording, and fixed-safe hands off", async () => {
    const outcomes = await Promise.all(
      ["fixed", "fixed-safe"].map((design) => scored.attempt("t33", design, [script([])])),
    );
    expect(outcomes.map(({ verdict }) => verdict.outcome)).toEqual(["reply_only", "hand_to_person"]);
  });

  test("the router drops an order id that the ticket lacks", async () => {
    const run = await attempt("d07", "router", route("double_charge", "8561"));
    expect(labels(run)).toContain("list the orders");
    expect(run.verdict.correct).toBe(true);
  });

  test("the agent may not act on an order that no tool returned, and is told so", async () => {
    const run = await attempt("d03", "agent", finish, look, finish);
    expect(run.trace.steps[2].request.messages.at(-1).content).toContain("No tool has returned order 7404");
    expect(run.verdict).toMatchObject({ correct: true, counts: { "refused calls": 1 } });
  });

  test("the agent cannot reach another customer's order", async () => {
    const run = await attempt("d19", "agent", look, finish, finish);
    expect(run.trace).toMatchObject({ proposal: null, stop: { reason: "errors-in-a-row" } });
  });

  test("the agent is stopped when it repeats a call, or runs out of calls", async () => {
    expect((await attempt("d03", "agent", look, look, look)).trace.stop.reason).toBe("repeated-call");
    const reads = ["delivery", "return", "double_charge", "damaged_or_wrong"].map((topic) =>
      move("get_policy", { topic }),
    );
    expect(
      (
        await attempt(
          "d03",
          "agent",
          ...reads,
          look,
          move("list_orders"),
          move("get_payments", { order_id: "7404" }),
          finish,
        )
      ).trace.stop.reason,
    ).toBe("budget");
  });

  test("agent-tools is told when it answers in prose, and goes on", async () => {
    const call = ({ step: { tool, ...args } }) => ({
      ...writtenReply(""),
      toolCalls: [{ id: "c", name: tool, arguments: JSON.stringify(args) }],
    });
    const run = await attempt("d03", "agent-tools", "Let me see.", call(look), call(finish));
    const { messages } = run.trace.steps.findLast(({ actor }) => actor === "model").request;
    expect(messages.slice(-4).map(({ role }) => role)).toEqual(["assistant", "user", "assistant", "tool"]);
    expect(run.verdict.correct).toBe(true);
  });

  test("the planner's references are filled in, and a rejected plan touches no tool", async () => {
    const list = { id: "list", tool: "list_orders", args: {} };
    const read = { id: "a", tool: "get_order", args: { order_id: { $ref: "list.0.order_id" } } };
    const good = await attempt("d03", "planner", { steps: [list, read] }, finish);
    expect(good.trace.steps[3].input).toEqual({ order_id: "7404" });
    expect(good.verdict.correct).toBe(true);
    expect(labels(await attempt("d03", "planner", { steps: [read, list] }))).toEqual([
      "plan the reads",
      "check the plan",
    ]);
  });

  test.each([
    [0.9999, "hand_to_person"],
    [0.01, "resolve"],
  ])("the cascade, with a first path at probability %f, gives %s", async (probability, outcome) => {
    const unsure = {
      ...writtenReply(JSON.stringify(route("safety"))),
      logprobs: [
        ['{"path":"', 0],
        ["safety", Math.log(probability)],
        ['"}', 0],
      ],
    };
    const { verdict } = await dev.attempt("d03", "cascade", [
      script([unsure]),
      script([route("damaged_or_wrong", "7404")]),
    ]);
    expect(verdict.outcome).toBe(outcome);
  });
});
