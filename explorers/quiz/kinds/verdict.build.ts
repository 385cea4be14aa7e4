import * as z from "zod/mini";
import { sideBySide, t } from "../../../src/engine/language/messages";
import { retell } from "../../../src/engine/language/retell";
import { findNamed } from "../../../src/engine/words";
import { readWrittenReplies } from "../../plan-lab/written-replies.build";
import { type Body, common, type Kind } from "./kind.build";

const Verdict = z.strictObject({
  kind: z.enum(["verdict"]),
  ...common,
  replies: z.string(),
  reply: z.string(),
  /** Follows the checker's own words. */
  why: z.optional(z.string()),
});
type Verdict = z.infer<typeof Verdict>;

function bodyOf({ ask, replies, reply, why: more = "" }: Verdict): Body {
  const { text, faults } = findNamed("reply", reply, readWrittenReplies(replies).replies, ({ name }) => name);
  const why = sideBySide(
    sideBySide(...faults.map(retell)) || t("It breaks no rule in the rulebook."),
    more,
  ).trim();
  return {
    ask,
    exhibit: text,
    options: [
      { text: t("The checker accepts it."), right: faults.length === 0, why },
      { text: t("The checker rejects it."), right: faults.length > 0, why },
    ],
  };
}

/** It shows one of a file's written replies, and the plan checker supplies the key. */
export const verdict: Kind<Verdict> = { schema: Verdict, bodyOf };
