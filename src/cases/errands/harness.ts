import type { Run } from "../../engine/run";
import { refusal } from "../../engine/tag";
import { findNamed } from "../../engine/words";
import type { Proposal } from "./content";
import { callOf } from "./moves";
import type { Turn } from "./prompts";
import { type Office, tools } from "./tools";

export type ErrandsRun = Run<Office, Proposal>;

const mostRepeats = 2;

/** The code around every design: it makes each call once, and keeps the turns. */
export class Harness {
  readonly turns: Turn[] = [];
  private readonly made = new Set<string>();
  private repeats = 0;

  constructor(private readonly run: ErrandsRun) {}

  /** Says whether the errand worked. */
  async act(errand: string): Promise<boolean> {
    const said = { do: errand };
    if (this.made.has(errand)) return this.refuse(said);
    this.made.add(errand);
    const { name, args } = callOf(errand);
    const tool = findNamed("tool", name, tools, (each) => each.name);
    const result = await this.run.call("use the tool", tool, args);
    this.turns.push({
      said,
      result: result.ok ? result.value : `Failed. ${result.error.message}`,
    });
    return result.ok;
  }

  private refuse(said: object): false {
    const result = "You already tried that. Go on, or finish if nothing is left.";
    this.run.decide("refuse the step", result, undefined, refusal);
    this.turns.push({ said, result });
    this.repeats += 1;
    if (this.repeats >= mostRepeats)
      this.run.stop("repeated-call", "The model kept repeating a call.");
    return false;
  }
}
