import { simulatedApprover } from "../../engine/approval";
import type { Design } from "../../engine/run";
import { list } from "../../engine/words";
import { modelWritten, ownTaskId } from "../../measure/case";
import { defineCase } from "../../measure/define-case";
import { type AuditLine, Policy, type Receipt, Task } from "./content";
import { labelThenSwitch, limits } from "./design";
import { type Office, openOffice, tools } from "./handlers";
import { narrate } from "./narrate";
import { describe, describeLine, score } from "./score";
import type { Signal } from "./threshold";

type Variant = Design<{ receipt: Receipt; policy: Policy }, Office, AuditLine>;

/** One piece of code, with its two ways to a person on or off. */
function variant(wayOut: boolean, signal?: Signal): { source: string; design: Variant } {
  const design: Variant = ({ receipt, policy }, run) => {
    const percent = signal ? run.tolerance("threshold", policy.thresholdPercent) : 0;
    const threshold = { signal: signal ?? "tokens", percent };
    return labelThenSwitch({ receipt, wayOut, threshold }, run);
  };
  return { source: "design.ts", design };
}

const replayed = { replays: "switch", models: ["smollm3-3b"] };

export default defineCase({
  origin: modelWritten,
  tasks: Task,
  content: { policy: Policy },
  describe: ({ expected }) => ({ expected: describe(expected) }),
  input: ({ id, from, text }, { policy }) => ({ receipt: { id, from, text }, policy }),
  world: (_task, { policy }) => openOffice(policy),
  designs: [
    {
      name: "switch",
      title: "Four labels",
      summary: "The model labels the receipt, and code switches on the label.",
      ...variant(true),
    },
    {
      name: "threshold",
      title: "Token threshold",
      summary: "As Four labels, but a label with improbable tokens goes to a person.",
      models: replayed,
      ...variant(true, "tokens"),
    },
    {
      name: "stated-threshold",
      title: "Stated threshold",
      summary: "The same threshold, on the confidence that the model wrote down.",
      models: replayed,
      ...variant(true, "stated"),
    },
    {
      name: "no-review",
      title: "No REVIEW",
      summary: "The model must pick one of the three working labels.",
      ...variant(false),
    },
  ],
  tools,
  approver: simulatedApprover,
  limits,
  tolerances: ({ policy }) => [
    {
      name: "threshold",
      title: "Threshold, %",
      value: policy.thresholdPercent,
      designs: ["threshold", "stated-threshold"],
    },
  ],
  score,
  narrate,
  own: ({ policy }) => ({
    noun: "receipt",
    longest: 1000,
    hint: `Type a receipt as a scanner would read it. There are per-diem rates for ${list(policy.perDiem.map(({ currency }) => currency))}.`,
    start: ({ text }) => ({
      input: { receipt: { id: ownTaskId, from: "Ines", text }, policy },
      world: openOffice(policy),
    }),
    ending: ({ proposal }) => ({ got: describeLine(proposal), reply: null }),
  }),
});
