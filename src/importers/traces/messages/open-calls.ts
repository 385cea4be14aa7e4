import type { CallStep } from "../imported";

/** Pairs an answer with the oldest unanswered matching call of the latest turn, since ids repeat or are empty. */
export class OpenCalls {
  /** The oldest call of each is its last. */
  readonly #queues = new Map<string, CallStep[]>();
  readonly #taken = new Set<CallStep>();

  open(steps: readonly CallStep[]): void {
    if (steps.length === 0) return;
    // A call with no id can only be answered before the next turn that makes calls.
    this.#queues.delete("id ");
    const fresh = new Map<string, CallStep[]>();
    for (const step of [...steps].reverse()) {
      const { id, name } = step.call;
      for (const key of [`id ${id}`, `name ${name}`, `both ${id} ${name}`, "any"]) {
        const queue = fresh.get(key) ?? [];
        queue.push(step);
        fresh.set(key, queue);
      }
    }
    for (const [key, queue] of fresh) this.#queues.set(key, queue);
  }

  take(id: string, name: string | null): CallStep | undefined {
    for (const key of keysFor(id, name)) {
      const queue = this.#queues.get(key) ?? [];
      for (let step = queue.pop(); step; step = queue.pop()) {
        if (this.#taken.has(step)) continue;
        this.#taken.add(step);
        return step;
      }
    }
    return undefined;
  }
}

/** The queues in which to look for an answer's call, the likeliest first. */
function keysFor(id: string, name: string | null): string[] {
  if (id === "") return [name === null ? "any" : `name ${name}`];
  // A client makes up an id where the server gave none.
  return name === null ? [`id ${id}`, "id "] : [`both ${id} ${name}`, `id ${id}`, `both  ${name}`];
}
