import {
  callLines,
  formatVersion,
  type Header,
  parseRecording,
  type RecordedCall,
} from "../../src/engine/recording";
import { temperature } from "../../src/engine/run";
import type { Endpoint } from "../../src/providers/connect";
import { download } from "../ui/download";
import { read, storedKeys, write } from "../ui/state/storage";

/** What calls are for. It heads their recording. */
export interface Purpose {
  case: string;
  design: string;
}

export const seed = 1;

/** By their key in storage. They outlive a session, so a change of settings loses no reply that was paid for. */
const tapes = new Map<string, Tape>();
const keyStart = "recording:";

function stored(key: string): { header: Header; calls: RecordedCall[] } | null {
  const text = read(key);
  try {
    return typeof text === "string" ? parseRecording(text, key) : null;
  } catch {
    return null;
  }
}

/** One model's calls for one purpose. Its text holds neither the key nor the address. */
export class Tape {
  readonly calls = new Map<string, RecordedCall>();
  /** False while it holds a reply that storage has refused and no download has. */
  safe = true;

  constructor(
    private readonly key: string,
    readonly header: Header,
  ) {
    this.catchUp();
    tapes.set(key, this);
  }

  /** The name that the course looks for under `recordings/`. */
  get fileName(): string {
    return `${encodeURIComponent(this.header.model)}.r${seed}.jsonl`;
  }

  get text(): string {
    const parts = new Map<string, unknown>();
    const lines = [...this.calls.values()].flatMap((call) => callLines(call, parts));
    return [this.header, ...lines].map((line) => `${JSON.stringify(line)}\n`).join("");
  }

  /** `notes` are what has been learnt about the server. */
  add(call: RecordedCall, notes: readonly string[]): void {
    this.catchUp();
    this.calls.set(call.key, call);
    if (notes.length > 0) this.header.origin.notes = notes.join(" ");
    this.safe = write(this.key, this.text);
  }

  download(): void {
    download(this.fileName, this.text, "application/jsonl");
    this.safe = true;
  }

  erase(): void {
    this.calls.clear();
    write(this.key, null);
    this.safe = true;
  }

  /** Another page may have added to it. */
  private catchUp(): void {
    for (const call of stored(this.key)?.calls ?? []) this.calls.set(call.key, call);
  }
}

export function tapeFor({ api, baseUrl, model }: Omit<Endpoint, "key">, purpose: Purpose): Tape {
  const key = keyStart + JSON.stringify([api, baseUrl, model, purpose.case, purpose.design]);
  const origin = { model, api, recorder: "browser", date: new Date().toISOString().slice(0, 10) };
  const fresh = { ...purpose, model, repeat: seed, sampling: { temperature, seed }, origin };
  const header = (): Header => stored(key)?.header ?? { type: "header", version: formatVersion, ...fresh };
  return tapes.get(key) ?? new Tape(key, header());
}

/** Every recording that this browser has made. */
export function filledTapes(): Tape[] {
  for (const key of storedKeys()) {
    const header = key.startsWith(keyStart) && !tapes.has(key) && stored(key)?.header;
    if (header) new Tape(key, header);
  }
  return [...tapes.values()].filter(({ calls }) => calls.size > 0);
}
