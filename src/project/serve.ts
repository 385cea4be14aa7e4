import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import compression from "@polka/compression";
import send from "send";
import { listen, type Served } from "../providers/node/listen";

/** The base path that a site was built for. */
export function baseOf(folder: string): string {
  return /"(\/[^"]*?)_astro\//.exec(readFileSync(join(folder, "index.html"), "utf8"))?.[1] ?? "/";
}

/** These names hold a hash of their contents, so a browser may keep them for good. */
const hashed = /^\/(_astro\/|files\/[0-9a-f]{16}\.|data\/[^/]+-[0-9a-f]{10}[/.])/;
const compress = compression({ level: 6 });

/** Serves a built site under `base`, which starts and ends with a slash. Port 0 takes any free one. */
export async function serveFolder(folder: string, base: string, port: number, host: string): Promise<Served> {
  const page = join(folder, "404.html");
  const notFound = existsSync(page) ? readFileSync(page) : "";
  const server = createServer((request, response) => {
    const [address = "", query = ""] = (request.url ?? "").split(/(\?.*)/);
    const redirect = (to: string): void => void response.writeHead(302, { location: to + query }).end();
    if (`${address}/` === base || (address === "/" && base !== "/")) return redirect(base);
    if (!address.startsWith(base)) return void response.writeHead(404).end();
    const path = address.slice(base.length - 1);
    // A range counts the bytes of the file itself.
    if (!request.headers.range) compress(request, response, () => {});
    response.setHeader("vary", "accept-encoding");
    send(request, path, { root: folder, ...(hashed.test(path) && { maxAge: "1y", immutable: true }) })
      .on("directory", () => redirect(`${address}/`.replace(/^[/\\]+/, "/")))
      .on("error", ({ status, headers }: { status: number; headers?: Record<string, string> }) => {
        if (response.headersSent) return void response.destroy();
        response.writeHead(status, {
          ...headers,
          "cache-control": "no-store",
          "content-type": "text/html; charset=utf-8",
        });
        response.end(status === 404 ? notFound : undefined);
      })
      .pipe(response);
  });
  return listen(server, port, host, base);
}
