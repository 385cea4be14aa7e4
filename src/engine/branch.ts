import type { Budget } from "./budget";
import { Halt, type Step, type Stop } from "./trace";

/** One line of steps: the whole run, or one arm of `run.parallel`. */
export class Branch {
  readonly steps: Step[] = [];
  /** A miss or a pause. It stays set whatever the design catches. */
  latched: Stop | null = null;
  private taken = 0;
  private readonly occurrences = new Map<string, number>();

  constructor(
    readonly budget: Budget,
    private readonly idPrefix: string = "",
    private readonly placePrefix: string = "",
  ) {}

  /** Pays for the next step and returns its id. */
  begin(): string {
    if (this.latched) throw new Halt(this.latched);
    this.budget.spend("steps");
    this.taken += 1;
    return `${this.idPrefix}${this.taken}`;
  }

  latch(stop: Stop): never {
    this.latched = stop;
    throw new Halt(stop);
  }

  /** Counted by label and not by step id, so that a new code step costs no recording. */
  place(label: string, model: number): string {
    const counter = `${model} ${label}`;
    const occurrence = (this.occurrences.get(counter) ?? 0) + 1;
    this.occurrences.set(counter, occurrence);
    return `${this.placePrefix}${label}#${occurrence}`;
  }
}
