import * as z from "zod/mini";

// Calls and list items are the same short phrases, so a small model only has to copy one to the other.
const errand =
  "order [0-9]{1,3} [a-z]{1,16}|cancel [0-9]{3}|tell (Walt|Ines|Noor) about (the )?[a-z0-9]{1,16}";
const phrase = (forms: string): z.ZodMiniString<string> =>
  z.string().check(z.regex(RegExp(`^(${forms})$`)));

export const Step = z.strictObject({ do: phrase(`${errand}|finish`) });
export type Step = z.infer<typeof Step>;

const errands = z.array(phrase(errand)).check(z.maxLength(8));

/** A change to the list. What it does not name stays, so no item can be lost in copying. */
export const PlanStep = z.strictObject({
  update_plan: z.strictObject({ add: errands, drop: errands }),
});
export type PlanStep = z.infer<typeof PlanStep>;

type Call = { name: string; args: Record<string, string | number | undefined> };

/** The tool call that an errand's phrase stands for. */
export function callOf(errand: string): Call {
  const [name = "", first, ...rest] = errand.split(" ");
  if (name === "order") return { name, args: { qty: Number(first), of: rest[0] } };
  if (name === "cancel") return { name, args: { id: Number(first) } };
  return { name, args: { who: first, about: rest.at(-1) } };
}
