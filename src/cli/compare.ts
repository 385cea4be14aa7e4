import { writeFileSync } from "node:fs";
import type { Command } from "commander";
import { writeCsv } from "../importers/tables/delimited";
import { noPrices } from "../measure/cost";
import { entryName } from "../measure/evaluate";
import { formatDollars, formatInterval, formatNumber, formatPercent, formatSeconds } from "../measure/format";
import { reportOnTally, resultTable, tallyOf } from "../measure/report";
import { standings } from "../measure/standings";
import { openCase } from "../project/open-case";
import { findDesign } from "../project/replay-models";
import { completeOnly, scoreEntries } from "../project/score-entries";
import { type CaseOptions, caseCommand } from "./case-command";
import { folderOption, limitOption } from "./options";
import { fail, print, printJson, tableOf } from "./output";
import { pairTable } from "./print-report";
import { htmlOption, writeReportPage } from "./report-page";

interface Options extends CaseOptions {
  limit?: number;
  recordings?: string;
  out?: string;
  pairs?: boolean;
  html?: string;
}

export const compareCommand: Command = caseCommand("compare")
  .description("score every recorded design and baseline, side by side")
  .addOption(limitOption())
  .addOption(folderOption())
  .option("--out <file>", "also write every run as CSV, which report reads")
  .option("--pairs", "also test each pair of designs, over all their repeats")
  .addOption(htmlOption())
  .action(compare);

async function compare(caseName: string, options: Options): Promise<void> {
  const opened = await openCase({ case: caseName, set: options.set, folder: options.recordings });
  const { prices } = opened;
  const entries = await scoreEntries(opened, prices, options.limit);
  const complete = completeOnly(entries, fail);
  if (options.out) writeFileSync(options.out, writeCsv(resultTable(complete)));
  const rows = standings(complete);
  const standIns = Object.entries(prices.models).flatMap(([model, { standIn }]) =>
    standIn && rows.some((row) => row.model === model) ? [`${model} is priced as ${standIn}.`] : [],
  );
  const notes = [
    prices === noPrices
      ? "For dollars, put a prices.yaml in the case's folder."
      : `Dollars are "if hosted", from ${prices.source} (${prices.date}).`,
    ...standIns,
  ];
  const tally = tallyOf(resultTable(complete));
  const report = options.pairs || options.html ? reportOnTally(tally) : null;
  if (report && options.html) {
    const texts = new Map(complete[0]?.results[0]?.map(({ task }) => [task.id, task.text]));
    const leads = new Map(complete.map((entry) => [entryName(entry), findDesign(opened, entry.design).lead]));
    await writeReportPage(options.html, { title: caseName, report, tally, notes, texts, leads });
  }
  const paired = options.pairs ? report : null;
  if (options.json) return printJson(paired ?? rows);
  print(
    tableOf(rows, {
      design: (row) => row.design,
      model: (row) => row.model ?? "none",
      right: (row) => `${formatNumber(row.right, 1)}/${row.tasks}`,
      accuracy: (row) => formatPercent(row.accuracy),
      "95% interval": (row) => formatInterval(row.interval),
      "tokens in": (row) => formatNumber(row.inputTokens),
      out: (row) => formatNumber(row.outputTokens),
      "per 1,000": (row) => formatDollars(row.costPer1000),
      median: (row) => formatSeconds(row.medianMs),
      frontier: (row) => (row.onFrontier ? "yes" : ""),
    }),
    "",
    ...(paired ? [pairTable(paired), ""] : []),
    `Tokens are means for one task. ${notes.join("\n")}`,
  );
}
