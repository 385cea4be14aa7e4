import { spawnSync } from "node:child_process";
import { InputError } from "../src/engine/input-error";
import { findNamed } from "../src/engine/words";

const parts = [
  "plans",
  "traces",
  "proxy",
  "tables",
  "build",
  "languages",
  "tenfold",
  "sizes",
  "pages",
  "taps",
  "explorers",
  "exercises",
  "automation",
];

try {
  const asked = process.argv.slice(2).map((name) => findNamed("part", name, parts, String));
  // Each has a process of its own, so that one's heap and warm code do not colour the next.
  for (const part of asked.length > 0 ? asked : parts) {
    console.log(`\n# ${part}`);
    const started = performance.now();
    const { status, error } = spawnSync(process.execPath, ["--import", "tsx", `bench/${part}.ts`], {
      stdio: "inherit",
      // A headless browser can stop drawing frames, and a part would wait for one for ever.
      timeout: 20 * 60_000,
      env: { ...process.env, BENCH_RUN: process.env.BENCH_RUN ?? String(process.pid) },
    });
    console.log(`This part took ${((performance.now() - started) / 1000).toFixed(0)} s.`);
    if (error) console.error(`It did not finish: ${error.message}`);
    if (status !== 0) process.exitCode = 1;
  }
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
