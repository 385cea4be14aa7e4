import { findNamed } from "../../../engine/words";
import { Clock } from "./clock";
import { Connector, type ConnectorSpec } from "./connector";
import { Queue } from "./queue";
import { type Dispatcher, Worker } from "./worker";
import type { Execution, Status, Trigger, TriggerEvent, WorkflowStep } from "./workflow";

export const mostWorkers = 32;

// #region settings
export const mostTries = 5;
const firstWaitMs = 2000;
/** How long the queue takes to notice that a worker has gone quiet. */
const stallMs = 4000;
const restartMs = 8000;
// #endregion

export interface PlatformSetup {
  connectors: readonly ConnectorSpec[];
  workers: number;
  /** The error workflow, for an execution that has failed for good. */
  onFailure(failed: Execution): WorkflowStep;
}

/** A queue, its workers and their history, on a virtual clock. The same calls always give the same run. */
export class Platform implements Dispatcher {
  readonly clock = new Clock();
  readonly queue = new Queue<Execution>(this.clock);
  readonly connectors: Connector[];
  readonly executions: Execution[] = [];
  /** How many executions are in each state. */
  readonly statuses: Record<Status, number> = {
    queued: 0,
    running: 0,
    waiting: 0,
    stalled: 0,
    finished: 0,
    failed: 0,
  };
  /** When the last execution ended. */
  lastEnded = 0;
  size: number;
  private readonly pool = Array.from(
    { length: mostWorkers },
    (_none, index) => new Worker(index + 1, this),
  );
  private stopsMidWrite = 0;

  constructor(private readonly setup: PlatformSetup) {
    const vault = new Map<string, string>();
    this.connectors = setup.connectors.map(
      (spec) => new Connector(spec, this.clock, vault),
    );
    this.size = setup.workers;
  }

  /** A worker beyond `size` takes no more work, and is listed until it has finished what it holds. */
  get workers(): Worker[] {
    return this.pool.filter(({ number, execution }) => number <= this.size || execution);
  }

  get busy(): boolean {
    const { finished, failed } = this.statuses;
    return (
      finished + failed < this.executions.length ||
      this.pool.some((each) => each.activity === "stopped")
    );
  }

  startedBy(trigger: Trigger): number {
    return this.executions.filter((each) => each.trigger === trigger).length;
  }

  connector(name: string): Connector {
    return findNamed("connector", name, this.connectors, ({ spec }) => spec.name);
  }

  start(trigger: Trigger, { id, title, start }: TriggerEvent): void {
    const execution: Execution = {
      number: this.executions.length + 1,
      trigger,
      event: id,
      title,
      received: this.clock.now,
      status: "queued",
      outcome: null,
      step: start,
      failures: 0,
      history: [],
    };
    this.executions.push(execution);
    this.statuses.queued += 1;
    this.enqueue(execution);
  }

  resize(size: number): void {
    this.size = size;
    this.dispatch();
  }

  stopWorker(number: number): void {
    const worker = this.pool[number - 1];
    if (!worker || worker.activity === "stopped") return;
    const orphan = worker.stop();
    if (orphan) {
      this.mark(orphan, "stalled");
      this.clock.after(stallMs, () => this.enqueue(orphan));
    }
    this.clock.after(restartMs, () => {
      worker.leave("idle");
      this.dispatch();
    });
  }

  /** Stops the next worker whose write takes effect, before it hears so. */
  stopMidWrite(): void {
    this.stopsMidWrite += 1;
  }

  /** Each failed execution goes on from the step that failed. */
  replayFailed(): void {
    for (const execution of this.executions.filter(({ status }) => status === "failed")) {
      execution.failures = 0;
      this.enqueue(execution);
    }
  }

  wrote(worker: Worker): void {
    if (this.stopsMidWrite === 0) return;
    this.stopsMidWrite -= 1;
    this.stopWorker(worker.number);
  }

  finished(execution: Execution, outcome: string): void {
    execution.outcome = outcome;
    this.mark(execution, "finished");
    this.dispatch();
  }

  // #region retry
  failed(execution: Execution, lasting: boolean): void {
    execution.failures += 1;
    if (!lasting && execution.failures < mostTries) {
      const wait = firstWaitMs * 2 ** (execution.failures - 1);
      this.mark(execution, "waiting");
      this.clock.after(wait, () => this.enqueue(execution));
    } else {
      this.mark(execution, "failed");
      if (execution.trigger !== "error") this.startErrorWorkflow(execution);
    }
    this.dispatch();
  }
  // #endregion

  private startErrorWorkflow(failed: Execution): void {
    const start = this.setup.onFailure(failed);
    this.start("error", {
      id: `error-${failed.number}`,
      title: `Alert for #${failed.number}`,
      start,
    });
  }

  private enqueue(execution: Execution): void {
    this.mark(execution, "queued");
    this.queue.add(execution);
    this.dispatch();
  }

  private dispatch(): void {
    for (const worker of this.pool) {
      if (worker.number > this.size) break;
      const execution = worker.activity === "idle" && this.queue.take();
      if (!execution) continue;
      this.mark(execution, "running");
      worker.take(execution);
    }
    this.queue.note();
  }

  private mark(execution: Execution, status: Status): void {
    this.statuses[execution.status] -= 1;
    this.statuses[status] += 1;
    execution.status = status;
    if (status === "finished" || status === "failed") this.lastEnded = this.clock.now;
  }
}
