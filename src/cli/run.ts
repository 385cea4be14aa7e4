import type { Command } from "commander";
import { verdictWords } from "../measure/case";
import { formatDollars, formatNumber, formatSeconds } from "../measure/format";
import { sumKnown, totalsOf } from "../measure/totals";
import { openCase } from "../project/open-case";
import { replayModels } from "../project/replay-models";
import { type DesignOptions, designCommand } from "./case-command";
import { folderOption, modelOption } from "./options";
import { print, printJson, stepTable, warn } from "./output";

export interface ReplayOptions extends DesignOptions {
  model?: string;
  recordings?: string;
}

export const runCommand: Command = designCommand("run")
  .description("replay one task through one design, and print its trace")
  .argument("<task>", "the task's id, such as t33")
  .addOption(modelOption())
  .addOption(folderOption())
  .addHelpText(
    "after",
    "\nThe weather case also takes a form or a sentence: see run weather --help.\nThe automation simulator takes actions: see run automation --help.",
  )
  .action(run);

async function run(caseName: string, taskId: string, options: ReplayOptions): Promise<void> {
  const opened = await openCase({ case: caseName, set: options.set, folder: options.recordings });
  const models = replayModels(opened, options.design, options.model ?? null, options.repeat);
  const { trace, verdict } = await opened.attempt(taskId, options.design, models);
  const task = opened.tasks.find(({ id }) => id === taskId);
  const steps = trace.steps.map((step) => ({ ...step, summary: opened.narrate(step) }));
  const totals = totalsOf(trace.steps, opened.prices);
  if (options.json) {
    printJson({
      task,
      steps,
      outcome: null,
      correct: null,
      ...verdict,
      proposal: trace.proposal,
      stop: trace.stop,
      totals,
    });
  } else {
    print(`${task?.from}: ${task?.text}`, "", stepTable(steps), "");
    if (verdict?.reply) print(`Reply: ${verdict.reply}`);
    if (verdict) print(`${verdictWords(verdict)}: ${verdict.got}. The policy says: ${task?.expected}.`);
    if (verdict?.blame) print(`It went wrong at step ${verdict.blame.step}. ${verdict.blame.reason}`);
    const tokens = formatNumber(sumKnown([totals.inputTokens, totals.outputTokens]));
    print(
      `Decisions: code ${totals.codeDecisions}, model ${totals.modelDecisions}. Tokens: ${tokens}. Cost if hosted: ${formatDollars(totals.cost)}. Model time: ${formatSeconds(totals.ms)}.`,
    );
  }
  if (trace.stop.reason !== "completed") warn(`Stopped (${trace.stop.reason}): ${trace.stop.message}`);
  if (!verdict) process.exitCode = 1;
}
