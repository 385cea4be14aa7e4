import { existsSync } from "node:fs";
import { inProject } from "./files";

/** Where files that a lesson may print stood in version 0.1, and where they are now. */
const moves: [string, string][] = [
  ["src/cases/patterns/", "src/cases/"],
  ["src/engine/automation/", "src/cases/automation/platform/"],
  ["src/cases/helpdesk/desk.ts", "src/cases/helpdesk/world.ts"],
];

export function presentPath(file: string): string {
  const move = moves.find(([before]) => file.startsWith(before));
  return move && !existsSync(inProject(file)) ? file.replace(...move) : file;
}

/** Call-outs that version 0.1's lessons made, and the words that now stand on the line they meant. */
const reworded = new Map([
  ["src/cases/evaluator/brand.ts Remove the word", "Replace"],
  ["src/cases/helpdesk/designs/agent.ts agentPrompt(job", "agentPrompt("],
  ["src/cases/helpdesk/designs/agent.ts harness.take", "run.call"],
  ["src/cases/helpdesk/designs/agent.ts submit(proposal", "return submit"],
  ["src/cases/helpdesk/designs/cascade.ts first.withNextModel()", "withNextModel()"],
]);

export function presentWords(file: string, fragment: string): string {
  return reworded.get(`${file} ${fragment}`) ?? fragment;
}
