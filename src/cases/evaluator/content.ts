import * as z from "zod/mini";
import { TaskId, taskList } from "../../measure/case";

const Words = z.string().check(z.minLength(1));

function compiles(pattern: string): boolean {
  try {
    return new RegExp(pattern) instanceof RegExp;
  } catch {
    return false;
  }
}

export const Task = z.strictObject({
  id: TaskId,
  name: Words,
  notes: Words,
  size: Words,
  /** What shoppers search for. A description must hold each. */
  phrases: z.array(Words),
  drawback: Words,
  /** The label: a text that admits the drawback matches this. No design sees it. */
  admits: Words.check(z.refine(compiles, "must be a regular expression")),
});
export type Task = z.infer<typeof Task>;
export type Product = Omit<Task, "id" | "admits">;

export function neededWords({ name, size, phrases }: Product): string[] {
  return [name, size, ...phrases];
}

export function brief(product: Product): string {
  const quoted = neededWords(product).map((words) => `"${words}"`);
  return `Notes: ${product.notes}. Drawback: ${product.drawback}. Include: ${quoted.join(", ")}.`;
}

export const Tasks = z.strictObject({ version: z.literal(1), tasks: taskList(Task) });

/** What a design proposes. An editor gets every round, and a shopper only the last draft. */
export const Copy = z.object({
  to: z.enum(["publish", "editor"]),
  rounds: z.array(
    z.object({ draft: z.string(), critiques: z.nullable(z.array(z.string())) }),
  ),
});
export type Copy = z.infer<typeof Copy>;
