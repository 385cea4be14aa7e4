// The author gives these their key, and may back it with claims.
import * as z from "zod/mini";
import { ClaimSpec, requireClaim } from "../../../src/measure/claims";
import { scoredIn } from "../../prose/scored.build";
import { defaultCase } from "../../ui/build/published-case";
import { type Body, common, type Kind } from "./kind.build";

/** What must be true of the runs for the key to be right. */
const claims = z.optional(z.array(ClaimSpec));

function optionsOf<Option extends { text: string }>(
  option: z.ZodMiniType<Option>,
  fewest: number,
): z.ZodMiniType<Option[]> {
  return z.array(option).check(
    z.minLength(fewest),
    z.refine(
      (options) => new Set(options.map(({ text }) => text)).size === options.length,
      "must all differ",
    ),
  );
}

const Choice = z
  .strictObject({
    kind: z.enum(["single", "several"]),
    ...common,
    options: optionsOf(
      z.strictObject({ text: z.string(), right: z.optional(z.boolean()), why: z.string() }),
      2,
    ),
    claims,
  })
  .check(({ value: { kind, options }, issues }) => {
    const right = options.filter((option) => option.right).length;
    const message = `must mark ${kind === "single" ? "exactly" : "at least"} one option as right`;
    if (right === 0 || (kind === "single" && right > 1))
      issues.push({ code: "custom", input: options, path: ["options"], message });
  });

/** Its options are written in the right order, and shown in another. */
const Order = z.strictObject({
  kind: z.enum(["order"]),
  ...common,
  options: optionsOf(z.strictObject({ text: z.string(), why: z.string() }), 3),
  claims,
});

async function bodyOf(question: z.infer<typeof Choice | typeof Order>): Promise<Body> {
  for (const claim of question.claims ?? [])
    requireClaim(await scoredIn(question.case ?? defaultCase), claim);
  return {
    ask: question.ask,
    options: question.options.map((option) => ({
      text: option.text,
      why: option.why,
      right: "right" in option && option.right === true,
    })),
    ...(question.kind === "several" && { answer: "pick several" }),
    ...(question.kind === "order" && { answer: "put in order" }),
  };
}

export const choice: Kind<z.infer<typeof Choice>> = { schema: Choice, bodyOf };
export const order: Kind<z.infer<typeof Order>> = { schema: Order, bodyOf };
