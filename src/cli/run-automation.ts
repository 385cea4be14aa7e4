import { Command } from "commander";
import type { Execution } from "../cases/automation/platform/workflow";
import { readScript, readTime } from "../cases/automation/script";
import { simulate } from "../cases/automation/simulation";
import { formatMeasure, measures, standing, tally } from "../cases/automation/tally";
import { InputError } from "../engine/input-error";
import { count } from "../engine/words";
import { automationMaterial } from "../project/automation";
import { jsonOption, modelOption, wholeNumber } from "./options";
import { print, printJson, table } from "./output";

interface Options {
  model?: string;
  until?: string;
  history?: number;
  json?: boolean;
}

const mostListed = 20;

const help = `
Actions:
  send, twice, email       one invoice: by webhook, by webhook twice, or into the polled mailbox
  burst=N                  N invoices at once, by webhook
  workers=N                1 to 32 workers; 4 to begin with
  stop=N, stop-mid-write   stop worker N now, or the next whose payment goes through
  deduplication=on|off     whether the webhook drops an event that it has seen; on to begin with
  idempotency=on|off       whether a payment carries its key; on to begin with
  CONNECTOR=CONDITION      model, accounts or chat; up, down, silent or revoked
  replay                   run each failed execution again, from the step that failed

SECOND:ACTION waits for that second of the virtual clock.

Examples:
  run automation burst=5000
  run automation idempotency=off stop-mid-write send --history 1
  run automation accounts=down send 60:accounts=up replay`;

export const runAutomationCommand: Command = new Command("automation")
  .description("simulate an automation platform that runs the invoice chain")
  .argument("[actions...]", "what happens, in order", ["send"])
  .addOption(modelOption())
  .option("--until <second>", "stop the clock here, and not when the work is done")
  .option("--history <n>", "print every try of execution n", wholeNumber)
  .addOption(jsonOption())
  .addHelpText("after", help)
  .action(runAutomation);

function untilOf(text: string, lastAction: number): number {
  try {
    return readTime(text, lastAction);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`--until ${text}: ${error.message}`) : error;
  }
}

const seconds = (ms: number | null): string => (ms === null ? "" : (ms / 1000).toFixed(2));

function historyTable({ history }: Execution): string {
  return table([
    ["start", "wrote", "end", "worker", "step", "result"],
    ...history.map(({ started, wrote, ended, worker, step, output, error }) => [
      ...[started, wrote, ended].map(seconds),
      String(worker),
      step,
      error ?? (ended === null ? "not yet known" : JSON.stringify(output)),
    ]),
  ]);
}

async function runAutomation(actions: string[], options: Options): Promise<void> {
  const cues = readScript(actions.join(" "));
  const until = options.until === undefined ? undefined : untilOf(options.until, cues.at(-1)?.at ?? 0);
  const material = await automationMaterial(options.model);
  const simulation = simulate(material, cues, until);
  const { executions, queue } = simulation.platform;
  const opened = options.history === undefined ? undefined : executions[options.history - 1];
  if (options.history !== undefined && !opened)
    throw new InputError(
      `--history ${options.history}: this run has ${count(executions.length, "execution")}.`,
    );
  const totals = tally(simulation);

  if (options.json)
    return printJson({
      simulated: true,
      model: material.model,
      settled: !simulation.busy,
      totals,
      depths: queue.depths(),
      executions: (opened ? [opened] : executions).map(({ step: _next, ...execution }) => execution),
    });
  const rows = (opened ? [opened] : executions.slice(0, mostListed)).map((each) => [
    `#${each.number}`,
    each.trigger,
    each.title,
    standing(each),
  ]);
  const unlisted = opened ? 0 : executions.length - rows.length;
  print(
    `Simulated, on a virtual clock. Each invoice is a copy of one that ${material.model} read.`,
    "",
    ...(rows.length > 0 ? [table(rows)] : ["Nothing ran."]),
    ...(unlisted > 0 ? [`And ${unlisted} more. Open any with --history.`] : []),
    ...(opened ? ["", historyTable(opened)] : []),
    "",
    table(measures.map((measure) => [measure, formatMeasure(measure, totals[measure])])),
  );
}
