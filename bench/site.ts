import { existsSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";
import { buildSite } from "../scripts/build-site";
import { serveFolder } from "../src/project/serve";
import type { Served } from "../src/providers/node/listen";

/** A base path is the harder case. */
export const base = "/course/";

/** The shell is the same engine with no browser round it, so a fresh profile opens much sooner. */
const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export function findChromium(): string | null {
  const onPath = names.flatMap((name) =>
    (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, name)),
  );
  return (
    process.env.CHROMIUM ?? [...onPath, chromium.executablePath()].find((path) => existsSync(path)) ?? null
  );
}

export function requireChromium(): string {
  const found = findChromium();
  if (!found) throw new Error("No Chromium was found. Put it on the PATH, or name it in CHROMIUM.");
  return found;
}

/** A browser that can reach only loopback. */
export function launch(executablePath: string): Promise<Browser> {
  const args = [
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ];
  return chromium.launch({ executablePath, args });
}

/** Builds the site into `folder` and serves it on loopback. Closing removes the folder. */
export async function buildAndServe(folder: string): Promise<Served> {
  buildSite(folder, base);
  const { url, close } = await serveFolder(folder, base, 0, "127.0.0.1");
  return {
    url,
    close() {
      close();
      rmSync(folder, { recursive: true });
    },
  };
}
