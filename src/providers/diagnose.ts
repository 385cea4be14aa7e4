import { address, Outage } from "./http";
import { Unreachable } from "./model-list";

export interface Diagnosis {
  kind: "stopped" | "no-answer" | "unreachable" | "cors" | "mixed-content" | "refused" | "server-error";
  message: string;
  /** What to do about it, where the message does not say. */
  advice: string | null;
}

export function isLoopback(baseUrl: string): boolean {
  return /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(baseUrl).hostname);
}

/** Why a call from a web page failed. A browser reports a refused connection and a CORS block alike. */
export async function diagnose(
  error: unknown,
  baseUrl: string,
  page: { origin: string } = location,
): Promise<Diagnosis> {
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof Error && error.name === "AbortError")
    return { kind: "stopped", message: "You stopped the live model.", advice: null };
  const outage = error instanceof Unreachable ? error.outage : error;
  if (!(outage instanceof Outage)) return { kind: "refused", message, advice: null };
  const { kind } = outage;
  if (kind === "no-connection") return whyNoConnection(baseUrl, page.origin, error instanceof Unreachable);
  const advice = {
    "no-answer": "The server may be loading the model, or busy. See its log.",
    "server-error": "Wait a moment, and try again.",
  };
  return { kind, message, advice: advice[kind] };
}

async function whyNoConnection(baseUrl: string, origin: string, wasList: boolean): Promise<Diagnosis> {
  const { host, protocol } = new URL(baseUrl);
  const mixed = origin.startsWith("https:") && protocol === "http:";
  // A server whose list this page may read has no quarrel with the page's origin.
  if (!wasList && (await answers(baseUrl, "cors")))
    return {
      kind: "server-error",
      message: `${host} is running, but the call broke off with no answer that this page could read.`,
      advice: "The model may have crashed or run out of memory. See the server's log, and try again.",
    };
  if (await answers(baseUrl, "no-cors"))
    return {
      kind: "cors",
      message: `${host} answers, but does not let this page read the answer (CORS).`,
      advice: `Allow the origin ${origin}: start Ollama with OLLAMA_ORIGINS=${origin}, or llama-server with --cors-origins ${origin}. For a service that takes no calls from browsers, use the record command.`,
    };
  if (mixed && !isLoopback(baseUrl))
    return {
      kind: "mixed-content",
      message: `The browser does not let an https page call http://${host}.`,
      advice: "Use an https address, or open the course over http with who-decides serve.",
    };
  const ifRunning =
    " If it is running: Chrome, Edge and Firefox may need leave, in the site's settings, to reach your local network. Safari never lets an https page call a local http server, so use another browser, or open the course over http with who-decides serve.";
  return {
    kind: "unreachable",
    message: `Nothing answers at ${host}.`,
    advice: `Start the server, and check the address and its port.${mixed ? ifRunning : ""}`,
  };
}

/** It carries no key and no text. CORS stops only the reading of an answer, which "no-cors" does not ask for. */
async function answers(baseUrl: string, mode: "cors" | "no-cors"): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(5000);
    await fetch(address({ baseUrl }, "models"), { mode, credentials: "omit", signal });
    return true;
  } catch {
    return false;
  }
}
