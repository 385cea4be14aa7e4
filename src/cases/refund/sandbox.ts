import { Rulebook } from "../../engine/plans/rulebook";
import { plainSandbox, type Sandbox } from "../../engine/plans/sandbox";
import type { ReadContent } from "../../measure/case";
import { Billing } from "./content";
import { shortfallOf, tryPlan } from "./try-plan";

export function openSandbox(read: ReadContent): () => Sandbox {
  const rulebook = read("rulebook", Rulebook);
  const billing = read("world", Billing);
  return () => ({
    ...plainSandbox(rulebook, `“${billing.request}”`),
    notes: ["Amounts are in cents."],
    fields: {
      list_charges: billing.charges.flatMap((_charge, index) => [
        `${index}.id`,
        `${index}.amount`,
      ]),
    },
    async run(plan) {
      const trial = await tryPlan(plan, rulebook, billing);
      return { record: trial.record, shortfall: shortfallOf(trial) };
    },
  });
}
