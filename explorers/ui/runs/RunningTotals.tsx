import type { JSX } from "preact";
import { t } from "../../../src/engine/language/messages";
import type { Step } from "../../../src/engine/trace";
import type { Prices } from "../../../src/measure/cost";
import { formatDollars, formatNumber, formatSeconds } from "../../../src/measure/format";
import { sumKnown, totalsOf } from "../../../src/measure/totals";
import { rich } from "../rich";
import { Totals } from "../Tallies";

export function RunningTotals({ steps, prices }: { steps: readonly Step[]; prices: Prices }): JSX.Element {
  const totals = totalsOf(steps, prices);
  const figures = {
    [t("decisions")]: rich("<code>{byCode} code</code>, <model>{byModel} model</model>", {
      byCode: totals.codeDecisions,
      byModel: totals.modelDecisions,
    }),
    [t("tokens")]: formatNumber(sumKnown([totals.inputTokens, totals.outputTokens])),
    [t("if hosted")]: formatDollars(totals.cost),
    [t("time")]: formatSeconds(totals.ms),
  };
  return <Totals of={figures} />;
}
