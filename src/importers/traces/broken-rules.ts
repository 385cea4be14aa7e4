import { countEach } from "../../engine/collections";
import { mismatch } from "../../engine/plans/argument-type";
import { checkCalls } from "../../engine/plans/check";
import type { MadeCall } from "../../engine/plans/from";
import { type Rulebook, toolRules } from "../../engine/plans/rulebook";
import { isObject } from "../../engine/schema";
import type { ImportedRun } from "./imported";
import { isLongInteger, unpack } from "./json-values";
import type { Call } from "./messages/turn";

export interface Breach {
  rule: string;
  /** A position in the run's steps, from 1. Null for the run as a whole. */
  step: number | null;
  tool: string | null;
  message: string;
}

export interface RuleCount {
  rule: string;
  /** Positions in the file's runs, from 0. */
  runs: number[];
  /** How many runs broke the rule with each tool, most first. */
  tools: { tool: string; runs: number }[];
}

export interface RuleReport {
  /** For each run. */
  breaches: Breach[][];
  /** Every rule that the rulebook states, broken or not. */
  rules: RuleCount[];
  brokenRuns: number;
}

/** Long integers are read as text, to keep their digits. A rule that wants a number gets one. */
function argumentsFor({ name, args }: Call, rulebook: Rulebook): unknown {
  if (!isObject(args)) return args;
  const types = new Map(Object.entries(toolRules(rulebook, name)?.args ?? {}));
  const restored = Object.entries(args).map(([key, value]) => {
    const type = types.get(key);
    const wasNumber = type && typeof value === "string" && isLongInteger(value) && mismatch(type, value);
    return [key, wasNumber ? Number(value) : value];
  });
  return Object.fromEntries(restored);
}

function breachesIn({ steps }: ImportedRun, rulebook: Rulebook): Breach[] {
  const calls: (MadeCall & { position: number })[] = [];
  let batchEnd = 0;
  for (const [index, step] of steps.entries()) {
    // Calls that a model asks for together cannot draw on each other's results.
    if (step.kind === "reply") batchEnd = calls.length + step.reply.calls.length;
    if (step.kind !== "call") continue;
    calls.push({
      position: index + 1,
      tool: step.call.name,
      args: argumentsFor(step.call, rulebook),
      result: step.outcome === "ok" ? unpack(step.result) : undefined,
      resultAfter: batchEnd,
    });
  }
  return checkCalls(calls, rulebook).map(({ rule, step, message }) => {
    const call = step === null ? undefined : calls[step - 1];
    return { rule, step: call?.position ?? null, tool: call?.tool ?? null, message };
  });
}

function statedRules({ tools, lastStep, maxSteps }: Rulebook): string[] {
  const all = Object.values(tools);
  return [
    "unknown-tool",
    "arguments",
    ...(all.some(({ from = {} }) => Object.keys(from).length > 0) ? ["from"] : []),
    ...(all.some(({ after = [] }) => after.length > 0) ? ["order"] : []),
    ...(all.some(({ when = [] }) => when.length > 0) ? ["when"] : []),
    ...(all.some(({ maxCalls }) => maxCalls !== undefined) ? ["call-limit"] : []),
    ...(maxSteps === undefined ? [] : ["step-limit"]),
    ...(lastStep === undefined ? [] : ["last-step"]),
  ];
}

export function checkRuns(runs: readonly ImportedRun[], rulebook: Rulebook): RuleReport {
  const breaches = runs.map((run) => breachesIn(run, rulebook));
  const rules = statedRules(rulebook).map((rule): RuleCount => {
    const byRun = breaches.map(
      (all) => new Set(all.flatMap((each) => (each.rule === rule ? each.tool : []))),
    );
    const byTool = countEach(byRun.flatMap((tools) => [...tools].filter((tool) => tool !== null)));
    const tools = [...byTool].map(([tool, runs]) => ({ tool, runs })).sort((a, b) => b.runs - a.runs);
    return { rule, runs: [...byRun.keys()].filter((index) => byRun[index]?.size), tools };
  });
  return { breaches, rules, brokenRuns: breaches.filter(({ length }) => length > 0).length };
}
