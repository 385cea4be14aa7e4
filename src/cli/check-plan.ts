import { existsSync } from "node:fs";
import { Command } from "commander";
import { InputError } from "../engine/input-error";
import { plainSandbox } from "../engine/plans/sandbox";
import { count, list } from "../engine/words";
import { findPlans } from "../importers/model-reply";
import { readRules } from "../importers/tool-definitions";
import { caseContent } from "../project/case-content";
import { readText, shown } from "../project/files";
import { loadSandbox, rulebookNames, type SandboxMaker } from "../project/sandboxes";
import { jsonOption } from "./options";
import { print, printJson, table } from "./output";

export const checkPlanCommand: Command = new Command("check-plan")
  .description("check plans against a rulebook, and list every violation")
  .argument("<rulebook>", `${rulebookNames.join(", ")}, or a file: a YAML rulebook, or tool definitions`)
  .argument(
    "<file>",
    "a plan, a model's reply, an object {plan, task, completed, failures}, or an array of them",
  )
  .addOption(jsonOption())
  .action(checkPlans);

export function sandboxFor(rulebook: string): SandboxMaker {
  if (rulebookNames.includes(rulebook)) return loadSandbox(rulebook, caseContent(rulebook));
  if (!existsSync(rulebook))
    throw new InputError(
      `${rulebook}: there is no such rulebook. Give ${list([...rulebookNames, "the path of a rulebook or of tool definitions"], "or")}.`,
    );
  const rules = readRules(readText(rulebook), shown(rulebook));
  return () => plainSandbox(rules);
}

function checkPlans(rulebook: string, file: string, options: { json?: boolean }): void {
  const sandbox = sandboxFor(rulebook);
  const verdicts = findPlans(readText(file), file).map(({ plan, situation = {} }, index) => {
    try {
      const { valid, violations } = sandbox(situation).check(plan);
      return {
        valid,
        violations: violations.map(({ rule, step, message, mend }) => ({ rule, step, message, mend })),
      };
    } catch (error) {
      throw error instanceof InputError
        ? new InputError(`${file}: plan ${index + 1}: ${error.message}`)
        : error;
    }
  });
  if (verdicts.some(({ valid }) => !valid)) process.exitCode = 1;
  if (options.json) {
    printJson(verdicts);
    return;
  }
  for (const [index, { valid, violations }] of verdicts.entries()) {
    const rows = violations.map(({ step, rule, message, mend }) => [
      "",
      step === null ? "whole plan" : `step ${step}`,
      rule,
      `${message} ${mend}`,
    ]);
    if (valid) print(`Plan ${index + 1}: accepted`);
    else print(`Plan ${index + 1}: rejected, with ${count(rows.length, "violation")}`, table(rows));
  }
}
