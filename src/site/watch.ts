import type { AstroIntegration } from "astro";
import { inProject } from "../project/files";

/** Tasks, questions and recordings are read from disk, so Vite does not know that pages depend on them. */
export function watchContent(): AstroIntegration {
  return {
    name: "watch-content",
    hooks: {
      "astro:server:setup": ({ server }) => {
        server.watcher.add([inProject("content"), inProject("recordings")]);
        server.watcher.on("all", (_event, path) => {
          if (!/\.(yaml|jsonl)$/.test(path)) return;
          server.moduleGraph.invalidateAll();
          server.ws.send({ type: "full-reload" });
        });
      },
    },
  };
}
