import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import rehypeKatex from "rehype-katex";
import remarkMath from "remark-math";
import { mathsSyntax } from "../course/mdx";
import { inProject, readText } from "../project/files";
import { islands } from "./islands";
import { lightenPages } from "./lighten-pages";
import { markdownLabels } from "./markdown-labels";
import { offline } from "./offline";
import { remarkAnchors, remarkComponents, remarkLinks } from "./remark";

const clientFiles = {
  // Dozens of tiny files would compress badly, and cost a request each.
  experimentalMinChunkSize: 16_000,
  // The editor's packages would all be called "index".
  chunkFileNames: ({ moduleIds }: { moduleIds: string[] }): string =>
    `_astro/${moduleIds.some((id) => /@(codemirror|lezer)\//.test(id)) ? "codemirror" : "[name]"}.[hash].js`,
};

/** All that the course adds to Starlight. */
export function course(): AstroIntegration {
  return {
    name: "course",
    hooks: {
      "astro:config:setup": ({ addMiddleware, command, updateConfig }) => {
        addMiddleware({ entrypoint: inProject("src", "site", "middleware.ts"), order: "pre" });
        updateConfig({
          integrations: [islands(), markdownLabels(), offline()],
          markdown: {
            remarkPlugins: [[remarkMath, mathsSyntax], remarkComponents, remarkLinks, remarkAnchors],
            rehypePlugins: [rehypeKatex],
          },
          vite: {
            // A page saved with a BOM or CRLF then compiles to the same HTML as a plain one.
            plugins: [
              {
                name: "plain-pages",
                enforce: "pre",
                load: (id) => (id.endsWith(".mdx") ? readText(id) : null),
              },
            ],
          },
        });
        if (command === "build") process.once("exit", listProblems);
      },
      "astro:build:setup": ({ target, updateConfig }) => {
        // The server's bundle runs once and is thrown away, so it is not worth shaking.
        if (target === "server") updateConfig({ build: { rollupOptions: { treeshake: false } } });
        else updateConfig({ build: { rollupOptions: { output: clientFiles } } });
      },
      "astro:build:done": ({ dir }) => lightenPages(fileURLToPath(dir)),
      // Tasks, questions and recordings are read from disk, so Vite does not know what depends on them.
      "astro:server:setup": ({ server }) => {
        server.watcher.add([inProject("content"), inProject("recordings")]);
        server.watcher.on("all", (_event, path) => {
          if (!/\.(yaml|jsonl|csv)$/.test(path) && !path.startsWith(inProject("content", "files"))) return;
          server.moduleGraph.invalidateAll();
          server.ws.send({ type: "full-reload" });
        });
      },
    },
  };
}

/** A build stops at its first fault, so a failed one ends by listing them all. */
function listProblems(exitCode: number): void {
  if (exitCode !== 0) spawnSync(process.execPath, ["bin/who-decides.js", "check"], { stdio: "inherit" });
}
