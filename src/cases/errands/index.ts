import { simulatedApprover } from "../../engine/approval";
import { list } from "../../engine/words";
import { modelWritten } from "../../measure/case";
import type { DesignDefinition } from "../../measure/case-definition";
import { defineCase } from "../../measure/define-case";
import { type Proposal, Suppliers, Task } from "./content";
import { narrate } from "./narrate";
import { withoutList } from "./no-list";
import { applyRules, planOnce } from "./plan-once";
import { score } from "./score";
import { withList } from "./to-do";
import { type Office, tools } from "./tools";

/** Trimming this hard stands in for a context limit. An agent with no list has room for one more turn. */
const turnsKept = 1;

const firstLists = { replays: "to-do", models: ["smollm3-3b"] };

const designs: DesignDefinition<string, Office, Proposal>[] = [
  {
    name: "to-do",
    title: "Plan and revise",
    summary: "The model sees its last turn, and a to-do list that code keeps for it.",
    design: (request, run) => withList(request, run, turnsKept),
  },
  {
    name: "rigid",
    title: "First list, unrevised",
    summary: "Code follows the model's first list, whatever fails.",
    lead: "code",
    models: firstLists,
    source: "plan-once.ts",
    design: (request, run) => planOnce(request, run, () => []),
  },
  {
    name: "rules",
    title: "First list, rules in code",
    summary: "Code follows the model's first list, and applies the rules to each failure.",
    lead: "code",
    models: firstLists,
    source: "plan-once.ts",
    design: (request, run) => planOnce(request, run, applyRules),
  },
  {
    name: "trimmed",
    title: "Trimmed, no list",
    summary: "The model sees its last two turns, and nothing older.",
    source: "no-list.ts",
    design: (request, run) => withoutList(request, run, turnsKept + 1),
  },
  {
    name: "whole-history",
    title: "Whole history",
    summary: "The model sees every turn, and has no list.",
    source: "no-list.ts",
    design: (request, run) => withoutList(request, run, Infinity),
  },
];

export default defineCase({
  origin: modelWritten,
  tasks: Task,
  content: { world: Suppliers },
  describe: ({ expected }) => ({ from: "Ines", expected: list(expected) }),
  input: ({ text }) => text,
  world: (_task, { world }): Office => ({ suppliers: world, done: [] }),
  // What is proposed is what was done, whatever the model says of it.
  conclude: ({ done }) => ({ done }),
  designs,
  tools,
  approver: simulatedApprover,
  limits: { steps: 80, modelCalls: 20, toolCalls: 16, tokens: 24_000 },
  score: (task, trace, { done }) => score(task, trace, done),
  narrate,
});
