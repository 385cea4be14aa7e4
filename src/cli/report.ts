import { Command } from "commander";
import { list } from "../engine/words";
import { resultFormats } from "../importers/tables/formats";
import { findResults, reportOn, resultRoles } from "../importers/tables/results";
import { failedGates, type Gates } from "../measure/gates";
import { shown } from "../project/files";
import { jsonOption, minAccuracyOption } from "./options";
import { fail } from "./output";
import { printReport } from "./print-report";
import { withProgressBar } from "./progress-bar";
import { htmlOption, writeReportPage } from "./report-page";
import { openSheets, requireOutput, usingColumns, withColumnOptions } from "./tables";

export const reportCommand: Command = withColumnOptions(new Command("report"), resultRoles)
  .description("give the course's statistics for results from any harness")
  .argument(
    "<files...>",
    "tables with task, design and correct, and optionally trial, slice and cost; or a harness's own logs",
  )
  .addOption(minAccuracyOption())
  .option("--baseline <design>", "compare each design with this one only, and exit 1 if one is clearly worse")
  .addOption(htmlOption())
  .addOption(jsonOption())
  .action(report);

async function report(paths: string[], options: Gates & { html?: string; json?: boolean }): Promise<void> {
  requireOutput("--html", options.html, paths);
  const files = await openSheets(paths, resultFormats);
  const results = withProgressBar("Reading", (onProgress) =>
    usingColumns(options, resultRoles, (chosen) =>
      reportOn(findResults(files, chosen), chosen, { baseline: options.baseline, onProgress }),
    ),
  );
  const failures = failedGates(results.report, options);
  if (options.html)
    await writeReportPage(options.html, { ...results, title: list(paths.map(shown)), failures });
  printReport(results.report, options.json);
  for (const failure of failures) fail(`Failed: ${failure}`);
}
