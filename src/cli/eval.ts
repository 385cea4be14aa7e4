import type { Command } from "commander";
import {
  evaluate,
  inSlice,
  type Summary,
  slicesOf,
  summarise,
  type TaskResult,
  unscored,
} from "../measure/evaluate";
import { formatDollars, formatInterval, formatNumber, formatPercent, formatSeconds } from "../measure/format";
import { joinModels } from "../measure/replays";
import { openCase } from "../project/open-case";
import { replayModels } from "../project/replay-models";
import { designCommand } from "./case-command";
import { folderOption, limitOption, minAccuracyOption, modelOption } from "./options";
import { fail, print, printJson, table, tableOf } from "./output";
import type { ReplayOptions } from "./run";

export const evalCommand: Command = designCommand("eval")
  .description("score one design and model: slices, and each wrong task")
  .addOption(modelOption())
  .addOption(limitOption())
  .addOption(folderOption())
  .addOption(minAccuracyOption())
  .action(evaluateDesign);

async function evaluateDesign(
  caseName: string,
  options: ReplayOptions & { limit?: number; minAccuracy?: number },
): Promise<void> {
  const { design, model = null, repeat } = options;
  const opened = await openCase({ case: caseName, set: options.set, folder: options.recordings });
  const asked = opened.tasks.slice(0, options.limit);
  const models = replayModels(opened, design, model, repeat);
  const results = await evaluate(opened, design, models, opened.prices, asked);
  const tasks = results.map(({ task, verdict, stop, totals }) => ({
    id: task.id,
    slice: task.slice,
    expected: task.expected,
    correct: null,
    ...verdict,
    stop,
    totals,
  }));
  const named = { design, model: joinModels(models.map(({ name }) => name)), repeat };

  const [first, ...others] = unscored([results]);
  if (first) {
    if (options.json) printJson({ ...named, accuracy: null, tasks });
    return fail(
      `No score: ${others.length + 1} of ${results.length} runs left the recording. The first:\n${first.stop.message}`,
    );
  }
  const summary = summarise([results]);
  const slices = slicesOf(asked).map((slice) => {
    const { right, tasks } = summarise(inSlice([results], slice));
    return { slice, right, tasks };
  });
  if (options.json) printJson({ ...named, ...summary, slices, tasks });
  else
    print(
      `${design}, ${named.model ?? "no model"}: ${summary.right} of ${summary.tasks} right, ${formatPercent(summary.accuracy)} (95% interval ${formatInterval(summary.interval)})`,
      "",
      tableOf(slices, { slice: ({ slice }) => slice, right: ({ right, tasks }) => `${right} of ${tasks}` }),
      "",
      table(measures(summary)),
      ...wrongTasks(results),
    );
  const { minAccuracy = 0 } = options;
  if (summary.accuracy < minAccuracy)
    fail(
      `${design} got ${summary.right} of ${summary.tasks} right, which is below the minimum of ${minAccuracy}.`,
    );
}

function measures(summary: Summary): string[][] {
  return [
    ...Object.entries(summary.counts).map(([name, value]) => [name, formatNumber(value)]),
    ["steps a task", formatNumber(summary.steps, 1)],
    ["tool calls a task", formatNumber(summary.toolCalls, 1)],
    ["tokens a task", `${formatNumber(summary.inputTokens)} in, ${formatNumber(summary.outputTokens)} out`],
    ["1,000 tasks, if hosted", formatDollars(summary.costPer1000)],
    ["median model time", formatSeconds(summary.medianMs)],
  ];
}

function wrongTasks(results: readonly TaskResult[]): string[] {
  const rows = results.flatMap(({ task, verdict }) =>
    verdict?.correct === false ? [[task.id, task.slice, `${verdict.got}; expected: ${task.expected}`]] : [],
  );
  return rows.length > 0 ? ["", table([["wrong", "slice", "result"], ...rows])] : [];
}
