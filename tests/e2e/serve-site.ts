import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium } from "playwright-core";

const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".json": "application/json",
};
const base = "/course/";
const folder = ".test-site";

function findChromium() {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((dir) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(dir, name)));
  return (
    process.env.CHROMIUM ?? [...onPath, chromium.executablePath()].find((path) => existsSync(path)) ?? null
  );
}

/** Builds the site under a base path, which is the harder case, and serves it on loopback. */
export default async function serveSite({ provide }) {
  const browser = findChromium();
  if (!browser && process.env.REQUIRE_BROWSER)
    throw new Error("No Chromium was found. Put it on the PATH, or name it in CHROMIUM.");
  if (!browser)
    console.warn(
      "No Chromium was found, so the browser tests are skipped. Put it on the PATH, or name it in CHROMIUM.",
    );
  // Vitest sets these for itself, and Astro would take them as its own.
  const { BASE_URL, MODE, DEV, PROD, SSR, NODE_ENV, VITEST, TEST, ...env } = process.env;
  execFileSync(process.execPath, ["node_modules/astro/astro.js", "build", "--outDir", folder], {
    env: { ...env, BASE_PATH: base, ASTRO_TELEMETRY_DISABLED: "1" },
    encoding: "utf8",
  });

  const server = createServer((request, response) => {
    const path = decodeURI(new URL(request.url, "http://site").pathname).replace(/\/$/, "/index.html");
    const file = join(folder, path.slice(base.length));
    if (!path.startsWith(base) || !existsSync(file)) return response.writeHead(404).end();
    response
      .writeHead(200, { "content-type": types[extname(file)] ?? "application/octet-stream" })
      .end(readFileSync(file));
  });
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  provide("site", `http://127.0.0.1:${server.address().port}${base}`);
  provide("folder", folder);
  provide("chromium", browser);
  return () => {
    server.close();
    rmSync(folder, { recursive: true });
  };
}
