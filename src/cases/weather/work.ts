import type { Executed } from "../../engine/plans/execute";
import type { Violation } from "../../engine/plans/plan";
import type { Run } from "../../engine/run";
import { succeed, type ToolResult } from "../../engine/tool";
import { writeBrief } from "./brief";
import type { Form } from "./content";
import { Lookup, Reading, readWeather, type Station, toFahrenheit } from "./reading";

/** A run proposes its answer. */
export type WeatherRun = Run<Station, string>;

export interface Allowance {
  replans: number;
  attempts: number;
  modelCalls: number;
}

export const defaultAllowance: Allowance = { replans: 1, attempts: 8, modelCalls: 3 };

export interface Round {
  plan: unknown;
  violations: Violation[];
  record: Executed[];
}

/** All that a run has done. It outlives each plan, and so does its allowance. */
export class Work {
  attempts = 0;
  readonly results = new Map<string, Reading>();
  readonly failures: Lookup[] = [];
  readonly rounds: Round[] = [];

  constructor(readonly allowance: Allowance) {}

  requireAttempt(run: WeatherRun): void {
    if (this.attempts >= this.allowance.attempts)
      run.stop(
        "budget",
        `The run reached its limit on attempts (${this.allowance.attempts}).`,
      );
  }

  // #region read
  async read(id: string, lookup: Lookup, run: WeatherRun): Promise<ToolResult<Reading>> {
    this.spendAttempt(run);
    const reading = await run.call("read the weather", readWeather, lookup);
    if (reading.ok) this.results.set(id, reading.value);
    else this.failures.push(lookup);
    return reading;
  }
  // #endregion

  convert(id: string, reading: Reading, run: WeatherRun): Reading {
    this.spendAttempt(run);
    const converted = run.decide("convert the reading", toFahrenheit(reading), reading);
    this.results.set(id, converted);
    return converted;
  }

  brief(form: Form, readings: readonly Reading[], run: WeatherRun): string {
    this.spendAttempt(run);
    const brief = run.decide("write the brief", writeBrief(form, readings), readings);
    return brief.ok ? brief.value : run.stop("guard", brief.error.message);
  }

  /** One step of a checked plan, with its references filled in. */
  async use(
    id: string,
    tool: string,
    args: Record<string, unknown>,
    form: Form,
    run: WeatherRun,
  ): Promise<ToolResult<unknown>> {
    if (tool === "read_weather") return this.read(id, Lookup.parse(args), run);
    const inputs = [args.inputs].flat().map((input) => Reading.parse(input));
    return succeed(
      tool === "write_brief"
        ? this.brief(form, inputs, run)
        : this.convert(id, Reading.parse(inputs[0]), run),
    );
  }

  private spendAttempt(run: WeatherRun): void {
    this.requireAttempt(run);
    this.attempts += 1;
  }
}
