import { count } from "../../engine/words";
import { passGates } from "../invoices/gates";
import { Accounts } from "./accounts";
import { Platform } from "./platform/platform";
import { Poller, schedule, Webhook } from "./platform/triggers";
import type { TriggerEvent } from "./platform/workflow";
import type { Action, Cue } from "./script";
import {
  connectors,
  type Office,
  type Paper,
  readInvoice,
  reportFailure,
  tellInes,
} from "./workflows";

export const pollMs = 10_000;
export const digestMs = 300_000;
const firstWorkers = 4;

/** What a simulation is made from. It is plain data, so that it can go into a page. */
export interface Material {
  books: Office["books"];
  papers: Paper[];
  /** The recorded model that read the papers. */
  model: string;
}

/** The invoice chain on a platform, and all that a reader can do to it. */
export class Simulation {
  readonly platform = new Platform({
    connectors,
    workers: firstWorkers,
    onFailure: reportFailure,
  });
  readonly accounts = new Accounts();
  readonly webhook = new Webhook(this.platform);
  readonly mailbox: TriggerEvent[] = [];
  readonly poller = new Poller(this.platform, pollMs, () => this.mailbox);
  /** Every action so far. Playing these again gives the same run. */
  readonly cues: Cue[] = [];
  invoices = 0;
  /** An invoice that is sent alone is one that the gates will pass, so that it reaches the payment. */
  private readonly payable: Paper[];

  constructor(private readonly material: Material) {
    this.payable = material.papers.filter(
      ({ read }) => read && passGates(read, material.books).every(({ passed }) => passed),
    );
    schedule(this.platform, digestMs, () => ({
      id: `digest-${this.platform.clock.now / digestMs}`,
      title: "Digest",
      start: tellInes(`${count(this.accounts.payments, "payment")} so far.`),
    }));
  }

  get now(): number {
    return this.platform.clock.now;
  }

  get busy(): boolean {
    return this.platform.busy || this.poller.seen.size < this.mailbox.length;
  }

  /** Lets time pass, but no further than the moment when nothing is left to do. */
  run(ms: number = Infinity): void {
    this.platform.clock.runTo(this.now + ms, () => !this.busy);
  }

  act(action: Action): void {
    this.cues.push({ at: this.now, action });
    const { platform, webhook } = this;
    switch (action.do) {
      case "send":
        webhook.deliver(this.nextEvent(this.payable));
        break;
      case "twice": {
        const event = this.nextEvent(this.payable);
        webhook.deliver(event);
        webhook.deliver(event);
        break;
      }
      case "email":
        this.mailbox.push(this.nextEvent(this.payable));
        break;
      case "burst":
        for (let sent = 0; sent < action.number; sent += 1)
          webhook.deliver(this.nextEvent(this.material.papers));
        break;
      case "stop-mid-write":
        platform.stopMidWrite();
        break;
      case "stop":
        platform.stopWorker(action.number);
        break;
      case "replay":
        platform.replayFailed();
        break;
      case "workers":
        platform.resize(action.number);
        break;
      case "deduplication":
        webhook.deduplicates = action.on;
        break;
      case "idempotency":
        this.accounts.keyed = action.on;
        break;
      case "connector":
        platform.connector(action.name).set(action.condition);
        break;
      default:
        action satisfies never;
    }
  }

  /** Each event copies the next paper, under an invoice number of its own. */
  private nextEvent(papers: readonly Paper[]): TriggerEvent {
    const paper = papers[this.invoices % papers.length];
    if (!paper) throw new Error("The simulation has no invoice to send.");
    this.invoices += 1;
    const copy = `copy ${this.invoices}`;
    const read = paper.read && { ...paper.read, number: `${paper.read.number} ${copy}` };
    const office = { books: this.material.books, accounts: this.accounts };
    return {
      id: `event-${this.invoices}`,
      title: read?.number ?? `Unread ${copy}`,
      start: readInvoice({ text: `${paper.text}\n(${copy})`, read }, office),
    };
  }
}

/** Plays the cues, and then runs to the time `until`, or else until nothing is left to do. */
export function simulate(
  material: Material,
  cues: readonly Cue[],
  until?: number,
): Simulation {
  const simulation = new Simulation(material);
  const { clock } = simulation.platform;
  for (const { at, action } of cues) {
    if (at > clock.now) clock.runTo(at);
    simulation.act(action);
  }
  if (until === undefined) simulation.run();
  else if (until > clock.now) clock.runTo(until);
  return simulation;
}
