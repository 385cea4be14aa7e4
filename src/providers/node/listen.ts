import { once } from "node:events";
import type { Server } from "node:http";
import { InputError } from "../../engine/input-error";
import { errorCode } from "./writable";

export interface Served {
  url: string;
  close(): void;
}

/** Starts a server, whose address ends in `path`. Port 0 takes any free one. */
export async function listen(server: Server, port: number, host: string, path: string): Promise<Served> {
  await once(server.listen(port, host), "listening").catch((error: unknown) => {
    if (errorCode(error) !== "EADDRINUSE") throw error;
    throw new InputError(`Port ${port} is in use. Choose another with --port.`);
  });
  const address = server.address();
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${typeof address === "object" ? address?.port : port}${path}`,
    close: () => void server.close().closeAllConnections(),
  };
}
