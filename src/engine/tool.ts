import type { Schema } from "./schema";

/** What a model is told about a tool. */
export interface ToolSpec<Args = unknown> {
  name: string;
  description: string;
  args: Schema<Args>;
}

export interface ToolError {
  kind: "timeout" | "refused" | "not-found" | "arguments";
  message: string;
}

export type ToolResult<T> = { ok: true; value: T } | { ok: false; error: ToolError };

export interface Tool<World, Args, Result> extends ToolSpec<Args> {
  /** Checks a result that a reader supplies in place of the real one. */
  result: Schema<Result>;
  use(args: Args, world: World): ToolResult<Result>;
}

export function succeed<T>(value: T): ToolResult<T> {
  return { ok: true, value };
}

export function fail(kind: ToolError["kind"], message: string): ToolResult<never> {
  return { ok: false, error: { kind, message } };
}
