import { InputError } from "../engine/input-error";
import { Rulebook } from "../engine/plans/rulebook";
import { plainSandbox, type Sandbox } from "../engine/plans/sandbox";
import { unknownName } from "../engine/words";
import type { ReadContent } from "../measure/case";
import { openSandbox as refund } from "./refund/sandbox";
import { openSandbox as weather } from "./weather/sandbox";

/** `situation` holds what a case's rules need beyond the plan, such as the task. */
export type SandboxMaker = (situation: Record<string, unknown>) => Sandbox;

/** One line for each case with a rulebook. The imports are static, since a lab checks as the reader types. */
const sandboxes = new Map<string, (read: ReadContent) => SandboxMaker>([
  ["weather", weather],
  ["refund", refund],
  ["helpdesk", (read) => () => plainSandbox(read("rulebook", Rulebook))],
]);

export const rulebookNames: string[] = [...sandboxes.keys()];

export function loadSandbox(name: string, read: ReadContent): SandboxMaker {
  const load = sandboxes.get(name);
  if (!load) throw new InputError(unknownName("rulebook", name, rulebookNames));
  return load(read);
}
