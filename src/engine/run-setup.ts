import type { Approver } from "./approval";
import type { Branch } from "./branch";
import type { Limits } from "./budget";
import type { Model, Reply } from "./model";
import type { ToolResult } from "./tool";

/** Stands in for one step's result. Resuming and forking are both a new run with these. */
export type Given =
  | { actor: "model"; reply: Reply }
  /** The server turned the request down. */
  | { actor: "model"; failure: string }
  | { actor: "tool"; result: ToolResult<unknown>; happened: boolean }
  | { actor: "person"; approved: boolean };

export interface RunSetup<World> {
  /** The id under which the model's calls are recorded. */
  task?: string;
  world: World;
  models: readonly Model[];
  limits?: Partial<Limits>;
  /** Without one, every approval and every write is refused. */
  approver?: Approver;
  /** Cancels the run. */
  signal?: AbortSignal;
  /** Changes to the limits that a design keeps for itself, by name. */
  tolerances?: Readonly<Record<string, number>>;
  given?: ReadonlyMap<string, Given>;
  /** The reader plays the tools: each call pauses until `given` answers it. */
  pauseAtTools?: boolean;
}

/** What all of a run's branches see. */
export interface Shared<World, Proposal> extends RunSetup<World> {
  proposal: Proposal | null;
  /** The answer to the design's last `approve`, which then stands for its writes. */
  approved?: boolean;
}

/** Where a step is taken: in which run, on which branch, and with which of its models. */
export interface Scope<World = unknown, Proposal = unknown> {
  shared: Shared<World, Proposal>;
  branch: Branch;
  modelIndex: number;
}
