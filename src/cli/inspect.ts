import { Command } from "commander";
import { InputError } from "../engine/input-error";
import { count } from "../engine/words";
import { checkRuns, type RuleReport } from "../importers/traces/broken-rules";
import { readTraceFiles } from "../importers/traces/files";
import { findingTitles } from "../importers/traces/findings";
import type { ImportedRun } from "../importers/traces/imported";
import { type Inspection, inspectTrace } from "../importers/traces/inspection";
import { largestTraceMegabytes } from "../importers/traces/json-values";
import { runTitle, sentenceOf, stepId, toolName } from "../importers/traces/sentence";
import { describeSequence, readSequences, toolsOf } from "../importers/traces/sequences";
import { callsIn, repliesIn, type Tally, tally } from "../importers/traces/tally";
import { formatNumber } from "../measure/format";
import { readBytes, shown } from "../project/files";
import { rulebookNames } from "../project/sandboxes";
import { sandboxFor } from "./check-plan";
import { jsonOption, wholeNumber } from "./options";
import { print, printJson, stepTable, table, tableOf, warn } from "./output";
import { withProgressBar } from "./progress-bar";

interface Options {
  rulebook?: string;
  run?: number;
  json?: boolean;
}

export const inspectCommand: Command = new Command("inspect")
  .description("read another tool's trace: totals, findings and the sequences of tools")
  .argument("<files...>", "logs of model requests, of coding agents or of tracing tools, in any mix")
  .option("--rulebook <name>", `check the calls against ${rulebookNames.join(", ")}, or a YAML rulebook`)
  .option("--run <n>", "also list the steps of this run, counting from 1", wholeNumber)
  .addOption(jsonOption())
  .action(inspect);

const mostRows = 20;

async function inspect(files: string[], options: Options): Promise<void> {
  const rulebook = options.rulebook === undefined ? null : sandboxFor(options.rulebook)({}).rulebook;
  const given = [...new Set(files)].map((file) => ({
    name: shown(file),
    read: () => readBytes(file, largestTraceMegabytes),
  }));
  const trace = await withProgressBar("Reading", (onProgress) => readTraceFiles(given, onProgress));
  const inspection = inspectTrace(trace);
  const { runs, notes } = inspection;
  const index = (options.run ?? 0) - 1;
  const chosen = runs[index];
  if (options.run && !chosen)
    throw new InputError(
      `--run ${options.run}: ${given.length > 1 ? "the files hold" : `${given[0]?.name} holds`} ${count(runs.length, "run")}.`,
    );
  const report = rulebook && checkRuns(runs, rulebook);
  if (report?.brokenRuns) process.exitCode = 1;
  if (trace.unread.length > 0) process.exitCode = 2;
  if (options.json) {
    printJson({ ...asJson(inspection, report), ...(chosen && { steps: stepsOf(chosen) }) });
  } else {
    printOverview(inspection, report);
    if (chosen)
      printSteps(chosen, index, [...(inspection.findings[index] ?? []), ...(report?.breaches[index] ?? [])]);
    else printRuns(inspection, report);
  }
  for (const note of notes) warn(note);
}

function countsOf({ modelCalls, toolCalls, inputTokens, outputTokens }: Tally): object {
  return { modelCalls, toolCalls, inputTokens, outputTokens };
}

function stepsOf({ steps }: ImportedRun): { id: string; actor: string; summary: string }[] {
  return steps.map((step, index) => ({
    id: stepId(step, index),
    actor: step.actor,
    summary: sentenceOf(step),
  }));
}

function asJson(
  { format, runs, totals, found, findings, sequences, notes }: Inspection,
  report: RuleReport | null,
): object {
  return {
    format,
    runs: runs.length,
    ...countsOf(totals),
    firstRunToolNames: runs.slice(0, 1).flatMap(toolsOf),
    findings: found.map((each) => ({ ...each, runs: each.runs.length })),
    sequences: sequences.map((each) => ({ ...each, runs: each.runs.length })),
    rules: report?.rules.map((each) => ({ ...each, runs: each.runs.length })),
    notes,
    perRun: runs.map((run, index) => ({
      name: run.name,
      file: run.file,
      ...countsOf(tally([run])),
      findings: findings[index],
      violations: report?.breaches[index],
    })),
  };
}

function printOverview(
  { formatTitle, runs, totals, found, sequences }: Inspection,
  report: RuleReport | null,
): void {
  const share = ({ length }: readonly number[]): string => `${length} of ${runs.length}`;
  print(
    `${formatTitle}: ${count(runs.length, "run")}, ${count(totals.modelCalls, "model call")}, ${count(totals.toolCalls, "tool call")}.`,
    `Input tokens: ${formatNumber(totals.inputTokens)}. Output tokens: ${formatNumber(totals.outputTokens)}.`,
    "",
    table([
      ["finding", "count", "runs"],
      ...found.map((each) => [findingTitles[each.kind], String(each.count), share(each.runs)]),
    ]),
    "",
    table([
      ["runs", "sequence of tools"],
      ...sequences.slice(0, 5).map((each) => [share(each.runs), describeSequence(each.tools)]),
    ]),
    readSequences(sequences),
    "",
  );
  if (!report) return;
  const rows = report.rules.map(({ rule, runs: broke, tools }) => [
    rule,
    share(broke),
    tools
      .slice(0, 5)
      .map((each) => `${toolName(each.tool)} (${each.runs})`)
      .join(", "),
  ]);
  print(table([["rule", "runs that broke it", "with"], ...rows]), "");
}

function printRuns({ runs, findings }: Inspection, report: RuleReport | null): void {
  print(
    tableOf(runs.slice(0, mostRows), {
      run: (_run, index) => String(index + 1),
      model: (run) => String(repliesIn(run.steps).length),
      tool: (run) => String(callsIn(run.steps).length),
      findings: (_run, index) => String(findings[index]?.length),
      ...(report && { violations: (_run, index) => String(report.breaches[index]?.length) }),
      ...(runs[0]?.file && { file: (run) => run.file ?? "" }),
      request: (run) => runTitle(run, 60),
    }),
    `${runs.length > mostRows ? `The first ${mostRows} runs are shown, and --json has all. ` : ""}--run N lists a run's steps.`,
  );
}

function printSteps(
  run: ImportedRun,
  index: number,
  remarks: readonly { step: number | null; message: string }[],
): void {
  const steps = stepsOf(run);
  const place = (step: number | null): string =>
    step === null ? "whole run" : `step ${steps[step - 1]?.id}`;
  print(`Run ${index + 1}: ${runTitle(run, 100)}`, stepTable(steps));
  if (remarks.length > 0) print("", table(remarks.map(({ step, message }) => [place(step), message])));
}
