import * as z from "zod/mini";
import type { Image } from "../engine/image";
import { InputError } from "../engine/input-error";
import { narrateCommon, narratePlainly } from "../engine/narrate";
import { runDesign } from "../engine/run";
import { checkInput, type Schema } from "../engine/schema";
import type { Trace } from "../engine/trace";
import { findNamed } from "../engine/words";
import {
  budgetLimits,
  type Case,
  type Ending,
  findTask,
  type HowToRun,
  type OpenCase,
  ownTaskId,
  type TaskInfo,
} from "./case";
import type { CaseDefinition } from "./case-definition";
import { taskList } from "./task-list";
import { fileOfSet, readForSet } from "./task-sets";

type AnyTask = Pick<TaskInfo, "id"> & Partial<Omit<TaskInfo, "expected">>;

/** Turns a declaration into a case that commands, charts and traces can run. */
export function defineCase<Task extends AnyTask, Content, Input, World, Proposal>(
  definition: CaseDefinition<Task, Content, Input, World, Proposal>,
): Case & { definition: typeof definition } {
  const { origin, folder, taskFile = "tasks", tasksStandAlone } = definition;
  const Tasks = z.strictObject({ version: z.literal(1), tasks: taskList(definition.tasks) });
  return {
    definition,
    origin,
    folder,
    taskFile,
    tasksStandAlone,
    designs: definition.designs.map(({ design: _design, limits: _limits, ...info }) => ({
      title: info.name,
      summary: "",
      lead: "model",
      models: "own",
      source: `${info.name}.ts`,
      ...info,
    })),
    open(read, set, readImage = noImages) {
      const files = Object.entries<Schema>(definition.content ?? {});
      // Each value has just passed the schema of its own key.
      const content = Object.fromEntries(
        files.map(([name, schema]) => [name, readForSet(read, set, name, schema)]),
      ) as Content;
      const file = fileOfSet(set, taskFile);
      const { tasks } = read(file, Tasks);
      for (const task of tasks) {
        const problem = definition.check?.(task, content);
        if (problem) throw new InputError(`${file}.yaml, task ${task.id}: ${problem}`);
      }
      const images = new Map(
        tasks.map((task) => [task, definition.images?.(task).map((path) => readImage(path))]),
      );
      return open(definition, tasks, content, images);
    },
  };
}

function noImages(path: string): never {
  throw new InputError(`The case was opened with no way to read its image ${path}.`);
}

function open<Task extends AnyTask, Content, Input, World, Proposal>(
  definition: CaseDefinition<Task, Content, Input, World, Proposal>,
  tasks: Task[],
  content: Content,
  images: ReadonlyMap<Task, Image[] | undefined>,
): OpenCase {
  const { approver, tolerances = [] } = definition;
  const own = definition.own?.(content);

  async function run(
    { task, input, world }: { task: string; input: Input; world: World },
    ...[name, models, given, changed, signal]: HowToRun
  ): Promise<Trace<Proposal>> {
    const chosen = findNamed("design", name, definition.designs, (each) => each.name);
    const limits = { ...definition.limits, ...chosen.limits, ...changed };
    const setup = { task, world, models, limits, tolerances: changed, given, approver, signal };
    const design: typeof chosen.design = async (told, run) => {
      await chosen.design(told, run);
      if (definition.conclude) run.propose(definition.conclude(world));
    };
    const trace = await runDesign(design, input, setup);
    const complaint = `On task ${task}, ${name} proposed what the case does not allow: `;
    if (definition.proposal && trace.proposal !== null)
      checkInput(definition.proposal, trace.proposal, complaint);
    return trace;
  }

  return {
    tasks: tasks.map((task) => {
      const { id, slice = "all", from = "the task file", text = "", why = null } = task;
      const shown = images.get(task)?.map(({ data: _data, ...image }) => image);
      const usual = { id, slice, from, text, why, ...(shown && { images: shown }) };
      return { ...usual, ...definition.describe(task, content) };
    }),
    narrate: (step) => narrateCommon(step) ?? definition.narrate?.(step) ?? narratePlainly(step),
    limits: [
      ...budgetLimits(definition.limits ?? {}),
      ...(Array.isArray(tolerances) ? tolerances : tolerances(content)),
    ],
    tools: definition.tools,
    async attempt(id, ...how) {
      const task = findTask(tasks, id);
      const world = definition.world(task, content);
      const input = definition.input(task, content, images.get(task) ?? []);
      const trace = await run({ task: id, input, world }, ...how);
      if (!trace.scored) return { trace, verdict: null };
      const score = definition.score(task, trace, world, content);
      const usual = { outcome: score.got, blame: null, reply: null, counts: {} };
      return { trace, verdict: { ...usual, ...score, ...ifRefused(trace) } };
    },
    own: own && {
      ...own,
      async attempt(task, ...how) {
        const start = own.start(task);
        const trace = await run({ task: ownTaskId, ...start }, ...how);
        return { trace, ending: { ...own.ending(trace, start.world), ...ifRefused(trace) } };
      },
    },
  };
}

function ifRefused({ steps }: Trace): Partial<Ending> {
  const refused = steps.some((step) => step.actor === "person" && !step.output.approved);
  return refused ? { refused, reply: null } : {};
}
