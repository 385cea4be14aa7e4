import { existsSync } from "node:fs";
import * as z from "zod/mini";
import { InputError } from "../../src/engine/input-error";
import { unknownName } from "../../src/engine/words";
import type { Scored } from "../../src/measure/evaluate";
import { inProject, readYamlFile, shown } from "../../src/project/files";

const amount = z.number().check(z.nonnegative());
/** Which runs a line applies to: those with this outcome, or with this count above zero. With neither, all. */
const line = { title: z.string(), outcome: z.optional(z.string()), count: z.optional(z.string()) };

/** A case's `bill.yaml`: what its runs cost beside their tokens. These are assumptions, never measurements. */
const Assumptions = z.strictObject({
  version: z.literal(1),
  tasksADay: amount,
  dollarsAnHour: amount,
  /** A person's time. A run pays for each line that applies. */
  work: z.array(z.strictObject({ ...line, minutes: amount })),
  /** A wrong run pays for the first line that applies. */
  errors: z.array(z.strictObject({ ...line, dollars: amount })),
});
export type Assumptions = z.infer<typeof Assumptions>;

const plainAssumptions: Assumptions = {
  version: 1,
  tasksADay: 100,
  dollarsAnHour: 30,
  work: [],
  errors: [{ title: "A wrong task", dollars: 1 }],
};

/** A case's `bill.yaml`, if it has one. A misspelt count would cost nothing in silence, so each is looked for in the runs. */
export function readAssumptions(caseName: string, entries: readonly Scored[]): Assumptions {
  const path = inProject("content", "cases", caseName, "bill.yaml");
  if (!existsSync(path)) return plainAssumptions;
  const assumptions = readYamlFile(path, Assumptions);
  const known = Object.keys(entries[0]?.results[0]?.[0]?.verdict?.counts ?? {});
  for (const { count } of [...assumptions.work, ...assumptions.errors]) {
    if (count !== undefined && !known.includes(count))
      throw new InputError(`${shown(path)}: ${unknownName("count", count, known)}`);
  }
  return assumptions;
}
