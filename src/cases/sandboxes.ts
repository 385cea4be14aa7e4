import { InputError } from "../engine/input-error";
import { Rulebook } from "../engine/plans/rulebook";
import { plainSandbox, type Sandbox } from "../engine/plans/sandbox";
import { unknownName } from "../engine/words";
import type { ReadContent } from "../measure/case";

/** `situation` holds what a case's rules need beyond the plan, such as the task. */
export type SandboxMaker = (situation: Record<string, unknown>) => Sandbox;

/** One line for each case with a rulebook. */
const sandboxes = new Map<string, (read: ReadContent) => Promise<SandboxMaker>>([
  ["weather", async (read) => (await import("./weather/sandbox")).openSandbox(read)],
  ["refund", async (read) => (await import("./refund/sandbox")).openSandbox(read)],
  ["helpdesk", async (read) => () => plainSandbox(read("rulebook", Rulebook))],
]);

export const rulebookNames: string[] = [...sandboxes.keys()];

export async function loadSandbox(name: string, read: ReadContent): Promise<SandboxMaker> {
  const load = sandboxes.get(name);
  if (!load) throw new InputError(unknownName("rulebook", name, rulebookNames));
  return load(read);
}
