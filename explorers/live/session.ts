import pLimit from "p-limit";
import { callKey } from "../../src/engine/call-key";
import type { Answer, Model, ModelCall } from "../../src/engine/model";
import { count } from "../../src/engine/words";
import type { Client } from "../../src/providers/client";
import { connect, type Endpoint } from "../../src/providers/connect";
import { diagnose } from "../../src/providers/diagnose";
import { withImageData } from "./image-data";
import { type Purpose, seed, type Tape, tapeFor } from "./tape";

export const defaultCap = 20;
export const highestCap = 5000;
export const keyAdvice = "Put it in the live model's settings.";

/** A failure in the reader's terms, with what to do about it. */
export async function explainFailure(error: unknown, baseUrl: string): Promise<string> {
  const { message, advice } = await diagnose(error, baseUrl);
  return advice ? `${message} ${advice}` : message;
}

/** The reader's live model. */
export class Session {
  readonly name: string;
  /** Whether it has a key, which a later page cannot have. */
  readonly keyed: boolean;
  /** Why the last run got no further. */
  problem: string | null = null;
  /** Hears that its counts have changed. */
  onChange = (): void => {};
  private waiting = 0;
  private stopper = new AbortController();
  private readonly inTurn = pLimit(1);
  private readonly client: Client;
  readonly endpoint: Omit<Endpoint, "key">;

  constructor(
    { key, ...endpoint }: Endpoint,
    public cap: number = defaultCap,
    public used: number = 0,
  ) {
    this.name = endpoint.model;
    this.endpoint = endpoint;
    this.keyed = key !== null;
    this.client = connect({ ...endpoint, key }, { seed, mostAttempts: 3, keyAdvice });
  }

  /** True while a call is in flight or waiting its turn. */
  get busy(): boolean {
    return this.waiting > 0;
  }

  /** What the server has been found to refuse or ignore. */
  get notes(): readonly string[] {
    return this.client.notes;
  }

  /**
   * A model for one run that the reader asked for. It sends one call at a time, and never a call that it
   * has had answered. It does not throw: after Stop, at the cap or when the server fails, it answers that
   * call and every later one with a `miss` that says why. Start another to go on.
   */
  start(purpose: Purpose): Model {
    const tape = this.tape(purpose);
    const { signal } = this.stopper;
    this.problem = null;
    let ended: Answer | null = null;
    const take = async (call: ModelCall): Promise<Answer> => {
      const answer = tape.calls.get(callKey(call))?.answer ?? ended ?? (await this.ask(call, tape, signal));
      if (answer.kind === "miss") {
        ended = answer;
        this.problem = signal.aborted ? null : answer.message;
      }
      return answer;
    };
    return {
      name: this.name,
      answer: (call) => {
        this.waiting += 1;
        return this.inTurn(take, call).finally(() => {
          this.waiting -= 1;
          this.onChange();
        });
      },
    };
  }

  /** A model that sends nothing, and has only the replies that came before. */
  replay(purpose: Purpose): Model {
    const { calls } = this.tape(purpose);
    const miss: Answer = { kind: "miss", message: `${this.name} has not been asked this yet.` };
    return { name: this.name, answer: async (call) => calls.get(callKey(call))?.answer ?? miss };
  }

  /** The replies that have come for a purpose. */
  tape(purpose: Purpose): Tape {
    return tapeFor(this.endpoint, purpose);
  }

  stop(): void {
    this.stopper.abort();
    this.stopper = new AbortController();
  }

  setCap(cap: number): void {
    this.problem = null;
    this.cap = cap;
    this.onChange();
  }

  private async ask(call: ModelCall, tape: Tape, signal: AbortSignal): Promise<Answer> {
    const stopped: Answer = { kind: "miss", message: "You stopped the live model." };
    if (signal.aborted) return stopped;
    if (this.used >= this.cap)
      return {
        kind: "miss",
        message: `The cap of ${count(this.cap, "call")} is reached. Raise it to go on.`,
      };
    // Counted before it is sent: a call that fails or is stopped may still be billed.
    this.used += 1;
    this.onChange();
    const { task, place, request } = call;
    try {
      const completed = await this.client.complete(await withImageData(request, signal), signal);
      tape.add({ key: callKey(call), task, place, request, ...completed }, this.notes);
      return completed.answer;
    } catch (error) {
      if (signal.aborted) return stopped;
      return { kind: "miss", message: await explainFailure(error, this.endpoint.baseUrl) };
    }
  }
}
