import type { Command } from "commander";
import pLimit from "p-limit";
import { InputError } from "../engine/input-error";
import type { Model } from "../engine/model";
import { formatVersion, Origin } from "../engine/recording";
import { temperature } from "../engine/run";
import { count } from "../engine/words";
import { formatDollars, formatNumber } from "../measure/format";
import { findRoot, readJsonFile, shown } from "../project/files";
import { type CaseOnDisk, openCase } from "../project/open-case";
import { isCasePath } from "../project/outside-case";
import { recordingPath } from "../project/recordings";
import { findDesign } from "../project/replay-models";
import { emptyAdvice, isEmpty } from "../providers/client";
import { Outage, ServerRefusal } from "../providers/http";
import { CapReached, Recorder } from "../providers/node/recorder";
import { RecordingFile } from "../providers/node/recording-file";
import { requireWritable } from "../providers/node/writable";
import { type DesignOptions, designCommand } from "./case-command";
import { clientFrom, type EndpointOptions, readExtra, withEndpointOptions } from "./endpoint";
import { limitOption, positiveNumber, wholeNumber } from "./options";
import { fail, print, printJson, warn } from "./output";
import { Progress } from "./progress";

interface Options extends DesignOptions, EndpointOptions {
  model: string;
  baseUrl: string;
  limit?: number;
  out?: string;
  origin?: string;
  concurrency: number;
  maxCalls: number;
  maxCost?: number;
  maxAttempts: number;
}

export const recordCommand: Command = designCommand("record")
  .description("record a live model's replies; run it again to resume")
  .requiredOption("--model <name>", "the model, as the server lists it")
  .requiredOption("--base-url <url>", "the server, such as http://127.0.0.1:8080/v1")
  .addOption(limitOption())
  .option("--out <dir>", "write here and not to recordings/")
  .option("--origin <file>", "JSON with facts that the server does not tell, such as revision and hardware")
  .option("--concurrency <n>", "requests in flight at once", wholeNumber, 1)
  .option("--max-calls <n>", "stop after this many new calls", wholeNumber, 2000)
  .option(
    "--max-cost <dollars>",
    "stop before spending more, at the prices in content/prices.yaml",
    positiveNumber,
  )
  .option("--max-attempts <n>", "tries at one call when the connection or the server fails", wholeNumber, 4)
  .action(record);
withEndpointOptions(recordCommand);

async function record(caseName: string, options: Options): Promise<void> {
  const { design, model, repeat, concurrency } = options;
  // Outside a course, the replies go beside the user and not into the installed package.
  const folder = options.out ?? (findRoot() || isCasePath(caseName) ? undefined : "recordings");
  const opened = await openCase({ case: caseName, set: options.set, folder });
  const { models } = findDesign(opened, design);
  if (models !== "own")
    throw new InputError(
      `${design} has nothing to record: it ${models === "none" ? "calls no model" : `replays the recordings of ${[models.replays].flat().join(" and ")}`}.`,
    );
  const { prices } = opened;
  const priced = Object.hasOwn(prices.models, model);
  if (options.maxCost && !priced)
    throw new InputError(
      `--max-cost needs a price for ${model} in ${opened.shelf.path ? "a prices.yaml in the case's folder" : "content/prices.yaml"}.`,
    );
  const origin = readOrigin(options);
  const live = clientFrom(options, {
    seed: repeat,
    mostAttempts: options.maxAttempts,
    onNote(note) {
      warn(note);
      file?.note(note);
    },
  });
  const path = shown(recordingPath(opened.shelf, { design, model, repeat }));
  requireWritable(path, { makeFolder: true });
  let file: RecordingFile | undefined;
  await live.checkModel();
  file = new RecordingFile(path, {
    type: "header",
    version: formatVersion,
    case: opened.shelf.case,
    design,
    model,
    repeat,
    sampling: { temperature, seed: repeat },
    origin: { ...origin, ...(live.servedAs && { servedAs: live.servedAs }) },
  });
  for (const note of live.notes) file.note(note);

  const caps = {
    concurrency,
    calls: options.maxCalls,
    dollars: options.maxCost ?? Infinity,
    reasoningTokens: options.reasoningTokens,
  };
  const recorder = new Recorder(model, file, (request) => live.complete(request), caps, prices);
  const { tasks, finished, failure } = await recordTasks(opened, recorder, options).finally(file.close);

  const { dollars, ...used } = recorder.used;
  const cost = priced ? dollars : null;
  const kept = file.recording.calls.length - used.calls;
  if (options.json) printJson({ file: path, tasks, finished, ...used, kept, cost, notes: live.notes });
  else
    print(
      `${path}: ${finished} of ${tasks} tasks recorded.`,
      `${count(used.calls, "new call")}, ${kept} kept, ${count(used.retries, "retry", "retries")}, ${formatNumber(used.inputTokens + used.outputTokens)} tokens, ${priced ? `cost ${formatDollars(cost)} at the listed price` : "cost unknown"}.`,
    );
  const { calls } = file.recording;
  if (calls.length > 0 && calls.every(({ answer }) => isEmpty(answer)))
    fail(`Every reply is empty. ${emptyAdvice}\nDelete ${path} first: one recording keeps to one setting.`);
  else if (failure instanceof CapReached || failure instanceof Outage || failure instanceof ServerRefusal)
    fail(`${failure.message}\nEvery finished call is saved. Run the same command to go on.`);
  else if (failure) throw failure;
}

async function recordTasks(
  opened: CaseOnDisk,
  recorder: Recorder,
  { design, limit, concurrency }: Options,
): Promise<{ tasks: number; finished: number; failure: unknown }> {
  const tasks = opened.tasks.slice(0, limit);
  const progress = new Progress(tasks.length);
  const inTurn = pLimit(concurrency);
  const models: Model[] = [recorder];
  const results = await Promise.allSettled(
    tasks.map(({ id }) =>
      inTurn(async () => {
        const before = recorder.used.calls;
        await opened.attempt(id, design, models);
        progress.finish(recorder.used.calls > before, count(recorder.used.calls, "call"));
      }),
    ),
  );
  progress.end();
  const failures = results.filter((result) => result.status === "rejected");
  return { tasks: tasks.length, finished: tasks.length - failures.length, failure: failures[0]?.reason };
}

function readOrigin({ origin, model, api, effort, reasoningTokens, extra }: Options): Origin {
  return {
    model,
    ...(origin && readJsonFile(origin, Origin)),
    api,
    ...(effort && { effort }),
    ...(reasoningTokens && { reasoningTokens: String(reasoningTokens) }),
    ...(extra && { extra: JSON.stringify(readExtra(extra)) }),
    date: new Date().toISOString().slice(0, 10),
  };
}
