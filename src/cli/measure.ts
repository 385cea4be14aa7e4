import { writeFileSync } from "node:fs";
import { Command } from "commander";
import { InputError } from "../engine/input-error";
import { count } from "../engine/words";
import { writeCsv } from "../importers/tables/delimited";
import {
  findMessages,
  findTestMessages,
  messageRoles,
  prepareMessages,
  requireMessageColumns,
} from "../importers/tables/messages";
import { formatPercent } from "../measure/format";
import { report } from "../measure/report";
import { confusions, thresholdCurve } from "../measure/routers/diagnose";
import { type Routed, resultRows, tryRouters } from "../measure/routers/trial";
import { withEndpointOptions } from "./endpoint";
import { type ModelOptions, measureModel, reachModel } from "./measure-model";
import { jsonOption, limitOption } from "./options";
import { table } from "./output";
import { printReport } from "./print-report";
import { withProgressBar } from "./progress-bar";
import { openSheets, requireOutput, usingColumns, withColumnOptions } from "./tables";

interface Options extends ModelOptions {
  train?: string[];
  test?: string[];
  limit?: number;
  out?: string;
  json?: boolean;
}

export const measureCommand: Command = withColumnOptions(new Command("measure"), messageRoles)
  .description("score a majority baseline, keyword rules and a classifier on your own labelled messages")
  .argument(
    "[files...]",
    "CSV, TSV, JSON Lines or .xlsx, with text and label; they are cross-validated together",
  )
  .option("--train <files...>", "learn from these files")
  .option("--test <files...>", "and score on these")
  .option(
    "--test-text-column <name>",
    "the test files' column of text, if it is another and is not recognised",
  )
  .option("--test-label-column <name>", "the same for their labels")
  .option("--base-url <url>", "also score a model router and a cascade, on this server")
  .option("--model <name>", "the model, as the server lists it")
  .addOption(limitOption())
  .option("--out <file>", "write each router's answer to each message, as CSV")
  .addOption(jsonOption())
  .action(measure);
withEndpointOptions(measureCommand);

async function measure(files: string[], options: Options): Promise<void> {
  const { out, train = files, test } = options;
  if (files.length > 0 ? options.train || test : !options.train || !test)
    throw new InputError("Give files to cross-validate, or both --train and --test.");
  requireOutput("--out", out, [...train, ...(test ?? [])]);
  const [trainSheets, testSheets] = [await openSheets(train), test && (await openSheets(test))];
  const learnt = usingColumns(options, messageRoles, (chosen) =>
    requireMessageColumns(findMessages(trainSheets, chosen)),
  );
  const held =
    testSheets &&
    usingColumns(
      options,
      messageRoles,
      (own) => requireMessageColumns(findTestMessages(testSheets, learnt.chosen, own)),
      "test-",
    );
  const { splits, warnings } = prepareMessages(learnt, held ?? null, options.limit);
  const model = await reachModel(options);
  const local = withProgressBar("Training", (onProgress) => tryRouters(splits, { onProgress }).routed);
  const routed = model ? [...local, ...(await measureModel(splits, local, model))] : local;
  const found = report(resultRows(routed));
  const method = test
    ? ""
    : `Each message was scored by routers that had not learnt from it, in ${count(splits.length, "fold")}.`;
  const classified = routed.filter(({ design }) => design === "classifier");
  printReport(
    { ...found, warnings: [...warnings, ...found.warnings] },
    options.json,
    mistakes(classified),
    thresholds(classified),
    method,
  );
  if (out) writeFileSync(out, writeCsv(resultRows(routed)));
}

function mistakes(routed: readonly Routed[]): string {
  const worst = confusions(routed)
    .filter(({ label, got }) => label !== got)
    .slice(0, 8);
  if (worst.length === 0) return "";
  return table([
    ["label", "the classifier said", "times"],
    ...worst.map(({ label, got, messages }) => [label, got ?? "", String(messages.length)]),
  ]);
}

function thresholds(routed: readonly Routed[]): string {
  const cuts = thresholdCurve(routed).filter((_cut, step) => step % 4 === 0);
  return table([
    ["confidence at least", "the classifier keeps", "of which right"],
    ...cuts.map(({ threshold, coverage, accuracy }) => [
      threshold.toFixed(1),
      formatPercent(coverage),
      accuracy === null ? "" : formatPercent(accuracy),
    ]),
  ]);
}
