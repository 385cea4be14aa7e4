import * as z from "zod/mini";
import type { Run } from "../run";
import { defineTag } from "../tag";

export const ToDoList = z.array(z.object({ text: z.string(), done: z.boolean() }));
export type ToDoList = z.infer<typeof ToDoList>;

export const listStored = defineTag("list-stored", ToDoList);

/** One move of an agent with a list. An action is for the first item that is still to do. */
export type Move<Action> =
  { kind: "update_plan"; open: string[] } | { kind: "act"; action: Action } | { kind: "finish" };

export interface ListKeeper<Action> {
  /** Asks the model. It is shown the whole list, however little else it is shown. */
  next(list: ToDoList): Promise<Move<Action>>;
  /** Says whether the action worked. */
  act(action: Action): Promise<boolean>;
}

/** A model may rewrite what is still to do. What is done is a fact, and stays. */
export function revise(list: ToDoList, open: readonly string[]): ToDoList {
  const done = list.filter((item) => item.done);
  const fresh = open.filter((text) => !done.some((item) => item.text === text));
  return [...done, ...fresh.map((text) => ({ text, done: false }))];
}

/** Ticks the first open item. Code cannot tell whether the action was really for that one. */
export function tick(list: ToDoList): ToDoList {
  const first = list.find((item) => !item.done);
  return list.map((item) => (item === first ? { ...item, done: true } : item));
}

/** Ends when the model finishes, or when the run's budget does. */
// #region loop
export async function planAndRevise<Action>(
  run: Pick<Run<unknown, unknown>, "decide">,
  agent: ListKeeper<Action>,
): Promise<void> {
  let list: ToDoList = [];
  while (true) {
    const move = await agent.next(list);
    if (move.kind === "finish") return;
    if (move.kind === "update_plan") {
      list = run.decide("store the list", revise(list, move.open), list, listStored);
    } else if (await agent.act(move.action)) {
      list = run.decide("tick the item", tick(list), list);
    }
  }
}
// #endregion
