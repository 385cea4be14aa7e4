import { simulatedApprover } from "../../engine/approval";
import { Rulebook } from "../../engine/plans/rulebook";
import { list } from "../../engine/words";
import { modelWritten } from "../../measure/case";
import { defineCase } from "../../measure/define-case";
import { type Expected, Keywords, Policy, Shop, Task } from "./content";
import { askPolicy } from "./corners/ask-policy";
import { designs, limits } from "./designs";
import { tolerances } from "./harness";
import { narrate } from "./narrate";
import { describeResult } from "./proposal";
import { endingOf, score } from "./score";
import { carryOut, reads } from "./tools";
import { openWorld } from "./world";

const describeExpected = ({ outcome, actions }: Expected): string =>
  describeResult(outcome, actions);

export default defineCase({
  origin: modelWritten,
  tasks: Task,
  tasksStandAlone: true,
  content: { world: Shop, policy: Policy, keywords: Keywords, rulebook: Rulebook },
  describe: ({ customer, expected, alternatives = [] }, { world }) => ({
    from: world.customers.find(({ id }) => id === customer)?.name ?? customer,
    expected: list([expected, ...alternatives].map(describeExpected), "or"),
  }),
  input: ({ text }, { world: _shop, ...known }) => ({ ticket: text, ...known }),
  world: (task, { world, policy }) => openWorld(world, policy, task),
  designs,
  tools: [...reads, askPolicy, carryOut],
  approver: simulatedApprover,
  limits,
  tolerances,
  score,
  narrate,
  own: ({ world: shop, ...known }) => ({
    noun: "ticket",
    longest: 2000,
    hint: `Write to ${shop.shop} as one of its customers.`,
    senders: shop.customers.map(({ id, name }) => {
      const own = shop.orders.filter(({ customer }) => customer === id);
      const items = list(own.map((order) => `${order.item} (${order.id})`));
      return { id, name, facts: `${name} has ordered: ${items || "nothing"}.` };
    }),
    start: ({ text, from = "" }) => ({
      input: { ticket: text, ...known },
      world: openWorld(shop, known.policy, { customer: from }),
    }),
    ending: endingOf,
  }),
});
