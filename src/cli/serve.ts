import { existsSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { InputError } from "../engine/input-error";
import { findRoot, packageRoot, shown } from "../project/files";
import { baseOf, serveFolder } from "../project/serve";
import { portNumber } from "./options";
import { print } from "./output";

export const serveCommand: Command = new Command("serve")
  .description("serve the built course: dist/ inside a course, and otherwise the installed one")
  .option("--port <n>", "0 takes any free one", portNumber, 4321)
  .option("--host <host>", "0.0.0.0 lets a classroom's other machines in", "127.0.0.1")
  .action(async ({ port, host }: { port: number; host: string }): Promise<void> => {
    const own = findRoot();
    const folder = own ? join(own, "dist") : join(packageRoot(), "lib", "site");
    if (!existsSync(join(folder, "index.html")))
      throw new InputError(
        `${shown(folder)} holds no built site. In the course's folder, run: npm run build`,
      );
    const { url } = await serveFolder(folder, baseOf(folder), port, host);
    print(`The course is at ${url}`, "Press Ctrl+C to stop.");
  });
