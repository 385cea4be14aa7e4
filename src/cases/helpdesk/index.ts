import { Rulebook } from "../../engine/plans/rulebook";
import { perform } from "../../engine/run";
import { findNamed, list } from "../../engine/words";
import {
  type Bench,
  type Case,
  findTask,
  type ReadContent,
  type TaskInfo,
  type TaskSet,
} from "../../measure/case";
import { Keywords, Policy, Shop, type Task, Tasks } from "./content";
import { designs, limits } from "./designs";
import { openDesk } from "./desk";
import { narrate } from "./narrate";
import { describeResult } from "./proposal";
import { score } from "./score";

function taskInfo(
  { id, slice, customer, text, expected, alternatives = [], why }: Task,
  shop: Shop,
): TaskInfo {
  const accepted = [expected, ...alternatives].map(({ outcome, actions }) =>
    describeResult(outcome, actions),
  );
  const from = shop.customers.find((known) => known.id === customer)?.name ?? customer;
  return { id, slice, from, text, expected: list(accepted, "or"), why: why ?? null };
}

function open(read: ReadContent, set: TaskSet): Bench {
  const shop = read("world", Shop);
  const policy = read("policy", Policy);
  const keywords = read("keywords", Keywords);
  const rulebook = read("rulebook", Rulebook);
  const { tasks } = read(set === "dev" ? "dev-tasks" : "tasks", Tasks);
  return {
    tasks: tasks.map((task) => taskInfo(task, shop)),
    narrate,
    async attempt(taskId, designName, models, given) {
      const task = findTask(tasks, taskId);
      const entry = findNamed("design", designName, designs, ({ name }) => name);
      const world = openDesk(shop, policy, task);
      const trace = await perform(
        entry.design,
        { ticket: task.text, policy, keywords, rulebook },
        { task: task.id, world, models, limits, given },
      );
      return { trace, verdict: trace.scored ? score(task, trace) : null };
    },
  };
}

export const helpdesk: Case = { name: "helpdesk", designs, open };
