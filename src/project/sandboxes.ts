import { existsSync } from "node:fs";
import { join } from "node:path";
import { openSandboxOf, type SandboxMaker, type SandboxModule } from "../cases/load-sandbox";
import { findNamed } from "../engine/words";
import type { ReadContent } from "../measure/case";
import { inProject, namesIn, packageRoot } from "./files";

export type { SandboxMaker };

/** Every case with a `rulebook.yaml`. */
export const rulebookNames: string[] = namesIn(inProject("content", "cases")).filter((name) =>
  existsSync(inProject("content", "cases", name, "rulebook.yaml")),
);

const modules = new Map<string, SandboxModule>();
for (const name of rulebookNames)
  if (existsSync(join(packageRoot(), "src", "cases", name, "sandbox.ts")))
    modules.set(name, await import(`../cases/${name}/sandbox.ts`));

export function loadSandbox(name: string, read: ReadContent): SandboxMaker {
  return openSandboxOf(modules.get(findNamed("rulebook", name, rulebookNames, String)), read);
}
