import { InputError } from "../engine/input-error";
import { describeProblem, parse, type Schema } from "../engine/schema";

/** MDX is not type-checked, so a component checks its own props. */
export function checkProps<T>(schema: Schema<T>, props: unknown): T {
  const parsed = parse(schema, props);
  if (parsed.ok) return parsed.value;
  throw new InputError(`The prop ${parsed.problems.map(describeProblem).join("; ")}.`);
}
