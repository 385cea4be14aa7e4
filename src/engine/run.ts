import { Branch } from "./branch";
import { Budget } from "./budget";
import { askApprover, callTool } from "./call-tool";
import { consult, type Said } from "./consult";
import { copy } from "./copy";
import type { Message } from "./model";
import { type ChosenTool, readJson, readText, readToolCall } from "./reply";
import type { Given, RunSetup, Scope, Shared } from "./run-setup";
import { type Schema, toJsonSchema } from "./schema";
import type { Tag } from "./tag";
import type { Tool, ToolResult, ToolSpec } from "./tool";
import { Halt, type Stop, type StopReason, type Trace } from "./trace";

export type { Given, RunSetup, Said };

export const temperature = 0.3;

export interface Prompt {
  messages: Message[];
  maxTokens: number;
  logprobs?: boolean;
}

export type Design<Input, World, Proposal> = (input: Input, run: Run<World, Proposal>) => Promise<void>;

/** Takes `T` from the output alone. From all of a full `zod` schema it would be read as `T | undefined`. */
type SchemaOf<T> = Schema<NoInfer<T>> & { _zod: { output: T } };

export class Run<World, Proposal> {
  constructor(private readonly scope: Scope<World, Proposal>) {}

  /** On this branch. The next step has the number after it. */
  get stepsTaken(): number {
    return this.scope.branch.taken;
  }

  /** Code decides. `from` is what it looked at. */
  decide<T extends Tagged, Tagged = unknown>(label: string, value: T, from?: unknown, tag?: Tag<Tagged>): T {
    const { branch } = this.scope;
    const id = branch.begin();
    const values = { ...(tag && { tag: tag.name }), input: copy(from), output: copy(value) };
    branch.steps.push({ id, label, actor: "code", kind: "decide", ...values });
    return value;
  }

  /** Code makes the input ready. It is step 0, so a design can gain it and keep the ids of its other steps. */
  prepare<T>(label: string, value: T): T {
    const { branch } = this.scope;
    if (branch.steps.length > 0) throw new Error("A run prepares once, before any other step.");
    const id = branch.begin(0);
    branch.steps.push({ id, label, actor: "code", kind: "decide", output: copy(value) });
    return value;
  }

  /** The model decides. A bad reply ends the run. */
  async ask<T>(label: string, prompt: Prompt, schema: SchemaOf<T>): Promise<T> {
    const said = await this.tryAsk<T>(label, prompt, schema);
    return said.ok ? said.value : this.stop("bad-reply", said.error.message);
  }

  /** The model decides. A bad reply comes back as a value. */
  tryAsk<T>(label: string, prompt: Prompt, schema: SchemaOf<T>): Promise<Said<T>> {
    const request = { ...prompt, temperature, schema: toJsonSchema(schema) };
    return consult(this.scope, "ask", label, request, (reply) => readJson<T>(reply, schema));
  }

  /** The model decides, by a native tool call. */
  tryAskForTool(label: string, prompt: Prompt, tools: readonly ToolSpec[]): Promise<Said<ChosenTool>> {
    const offered = tools.map(({ name, description, args }) => ({
      name,
      description,
      parameters: toJsonSchema(args),
    }));
    const request = { ...prompt, temperature, tools: offered };
    return consult(this.scope, "ask", label, request, (reply) => readToolCall(reply, tools));
  }

  /** The model supplies words and decides nothing. Null if its reply is unusable. */
  async write(label: string, prompt: Prompt): Promise<string | null> {
    const said = await consult(this.scope, "write", label, { ...prompt, temperature }, readText);
    return said.ok ? said.value : null;
  }

  /** The world answers. */
  call<Args, Result>(
    label: string,
    tool: Tool<World, Args, Result>,
    args: unknown,
  ): Promise<ToolResult<Result>> {
    return callTool(this.scope, label, tool, args);
  }

  /** What gets scored. */
  propose(proposal: Proposal): void {
    const { branch, shared } = this.scope;
    if (shared.proposal !== null) throw new Error("A run proposes once.");
    const id = branch.begin();
    shared.proposal = copy(proposal);
    branch.steps.push({ id, label: "propose", actor: "code", kind: "propose", output: copy(proposal) });
  }

  /** A person decides. With no approver, the answer is no. */
  async approve(label: string, request: unknown): Promise<boolean> {
    const { branch, shared } = this.scope;
    if (shared.proposal === null) throw new Error("Approval follows propose, so that no model sees it.");
    const id = branch.begin();
    const given = shared.given?.get(id);
    const approved =
      given?.actor === "person" ? given.approved : await askApprover(this.scope, label, null, request);
    shared.approved = approved;
    const input = copy(request);
    branch.steps.push({ id, label, actor: "person", kind: "approve", input, output: { approved } });
    return approved;
  }

  async parallel<T>(
    label: string,
    arms: readonly ((run: Run<World, Proposal>) => Promise<T>)[],
  ): Promise<T[]> {
    const { branch: trunk, shared, modelIndex } = this.scope;
    const id = trunk.begin();
    const place = trunk.place(label, modelIndex);
    trunk.steps.push({ id, label, actor: "code", kind: "parallel", output: { branches: arms.length } });
    const started = arms.map((arm, index) => {
      const budget = trunk.budget.share(arms.length);
      const branch = new Branch(budget, shared.signal, `${id}.${index + 1}.`, `${place}/${index + 1}/`);
      return { branch, result: arm(new Run({ ...this.scope, branch })) };
    });
    const results = await Promise.allSettled(started.map(({ result }) => result));
    for (const { branch } of started) {
      trunk.steps.push(...branch.steps);
      trunk.budget.absorb(branch.budget);
      trunk.latched ??= branch.latched;
    }
    if (trunk.latched) throw new Halt(trunk.latched);
    return results.map((result) => {
      if (result.status === "rejected") throw result.reason;
      return result.value;
    });
  }

  /** `parallel`, with the same work on each item. */
  each<Item, T>(
    label: string,
    items: readonly Item[],
    work: (item: Item, run: Run<World, Proposal>) => Promise<T>,
  ): Promise<T[]> {
    const arms = items.map((item) => (run: Run<World, Proposal>) => work(item, run));
    return this.parallel(label, arms);
  }

  /** The same run, speaking to the next of its models. */
  withNextModel(): Run<World, Proposal> {
    return new Run({ ...this.scope, modelIndex: this.scope.modelIndex + 1 });
  }

  /** A limit that the design counts for itself: `usual`, unless the setup changes it. */
  tolerance(name: string, usual: number): number {
    return this.scope.shared.tolerances?.[name] ?? usual;
  }

  stop(reason: StopReason, message: string): never {
    throw new Halt({ reason, message });
  }
}

/** Runs a design to its end, however it ends. Only a bug throws. */
export async function runDesign<Input, World, Proposal>(
  design: Design<Input, World, Proposal>,
  input: Input,
  setup: RunSetup<World>,
): Promise<Trace<Proposal>> {
  const shared: Shared<World, Proposal> = { ...setup, proposal: null };
  const branch = new Branch(new Budget(setup.limits), setup.signal);
  let stop: Stop = { reason: "completed", message: "The design ran to its end." };
  try {
    await design(input, new Run({ shared, branch, modelIndex: 0 }));
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    stop = error.stop;
  }
  const { steps, latched } = branch;
  const { proposal } = shared;
  return { steps, proposal, stop: latched ?? stop, scored: !latched || proposal !== null };
}

/** @alias The name that a case written for version 0.1 imports. */
export const perform = runDesign;
