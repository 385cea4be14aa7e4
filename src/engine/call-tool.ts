import { copy } from "./copy";
import type { Scope } from "./run-setup";
import { describeProblems, parse } from "./schema";
import { fail, type Tool, type ToolResult } from "./tool";
import type { ToolStep } from "./trace";

/** A tool's step: pays for it, uses the tool and records the result. */
export async function callTool<World, Args, Result>(
  scope: Scope<World>,
  label: string,
  tool: Tool<World, Args, Result>,
  args: unknown,
): Promise<ToolResult<Result>> {
  const { branch } = scope;
  const id = branch.begin();
  branch.budget.spend("toolCalls");
  const step: ToolStep = {
    id,
    label,
    actor: "tool",
    kind: "call",
    tool: tool.name,
    ...(tool.writes && { writes: true }),
    input: copy(args),
    output: null,
  };
  branch.steps.push(step);
  const result = await useTool(scope, step, tool, args);
  step.output = copy(result);
  return result;
}

async function useTool<World, Args, Result>(
  scope: Scope<World>,
  { id, label }: ToolStep,
  tool: Tool<World, Args, Result>,
  input: unknown,
): Promise<ToolResult<Result>> {
  const { branch, shared } = scope;
  const { world, signal, approver, approved } = shared;
  const args = parse(tool.args, input);
  if (!args.ok) return fail("arguments", `${describeProblems(args.problems)}.`);
  if (tool.writes && !(approved ?? (await askApprover(scope, label, tool.name, args.value))))
    return fail(
      "refused",
      approver ? "The write was not approved." : "The run has no approver, so it may not write.",
    );
  const use = (): Promise<ToolResult<Result>> => branch.wait(tool.use(args.value, world, signal));
  const given = shared.given?.get(id);
  if (given?.actor !== "tool") {
    if (shared.pauseAtTools) branch.latch({ reason: "paused", message: `Step ${id} waits for a result.` });
    return use();
  }
  if (given.happened) await use();
  if (!given.result.ok) return given.result;
  const result = parse(tool.result, given.result.value);
  if (result.ok) return result;
  const message = `The result given for step ${id} does not fit: ${describeProblems(result.problems)}.`;
  return branch.latch({ reason: "paused", message });
}

export async function askApprover(
  { branch, shared }: Scope,
  label: string,
  tool: string | null,
  input: unknown,
): Promise<boolean> {
  const { approver, signal } = shared;
  return (await branch.wait(approver?.({ label, tool, input: copy(input) }, signal))) === true;
}
