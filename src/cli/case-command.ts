import { Command } from "commander";
import type { TaskSet } from "../measure/case";
import { jsonOption, repeatOption } from "./options";

export interface CaseOptions {
  set: TaskSet;
  json?: boolean;
}

/** A command that works on one set of a case's tasks. */
export function caseCommand(name: string): Command {
  return new Command(name)
    .argument("<case>", "the case, such as helpdesk, or the path of your own")
    .option("--set <set>", "the tasks: scored, dev, or a further set such as fresh", "scored")
    .addOption(jsonOption());
}

export interface DesignOptions extends CaseOptions {
  design: string;
  repeat: number;
}

/** One that works on one design of that case. */
export function designCommand(name: string): Command {
  return caseCommand(name)
    .requiredOption("--design <name>", "the design, such as router")
    .addOption(repeatOption());
}
