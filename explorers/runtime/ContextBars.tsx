import type { JSX } from "preact";
import { msg, t } from "../../src/engine/language/messages";
import { formatNumber } from "../../src/measure/format";
import { sumKnown } from "../../src/measure/totals";
import { Bars } from "../ui/chart/Bars";
import { Legend } from "../ui/chart/Legend";
import { rich } from "../ui/rich";
import type { Context } from "./runtime";

const parts = [
  { part: "opening", title: msg("instructions, examples, ticket"), colour: "muted", fill: "faint" },
  { part: "earlier", title: msg("earlier turns"), colour: "model", fill: "faint" },
  { part: "added", title: msg("new"), colour: "model" },
] as const;

const sizeOf = ({ opening, earlier, added }: Context): number => opening + earlier + added;

/** A bar for each request. Its length is characters, since only a server can count tokens. */
export function ContextBars({ contexts }: { contexts: readonly Context[] }): JSX.Element {
  // Room to spare, so that the first bars keep their length as more arrive.
  const widest = Math.max(...contexts.map(sizeOf), (contexts[0]?.opening ?? 0) * 1.25);
  const looks = parts.map((look) => ({ ...look, title: t(look.title) }));
  const counted = contexts.flatMap(({ tokens }) => tokens ?? []);
  return (
    <figure class="stack runtime-context">
      <figcaption>{rich("<b>The context</b> <muted>is sent whole at every call.</muted>")}</figcaption>
      <Bars
        label={t("The size of each request")}
        most={widest}
        bars={contexts.map((context) => ({
          title: t("step {n}", { n: context.step }),
          value:
            context.tokens === null ? t("uncounted") : t("{n} tokens", { n: formatNumber(context.tokens) }),
          parts: looks.map((look) => ({ ...look, size: context[look.part] })),
          note: (
            <span class="sr-only">
              {t("{size, number} characters, {added, number} of them new", {
                size: sizeOf(context),
                added: context.added,
              })}
            </span>
          ),
        }))}
      />
      <Legend of={looks} />
      <p>
        {rich("Read so far: {whole, select, true {} other {more than }}<b>{n} tokens</b>", {
          whole: String(counted.length === contexts.length),
          n: formatNumber(sumKnown(counted)),
        })}
      </p>
    </figure>
  );
}
