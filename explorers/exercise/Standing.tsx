import type { JSX } from "preact";
import { sideBySide, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import type { Rival } from "../../src/exercises/graded";
import { formatDollars, formatPercent } from "../../src/measure/format";
import { markFrontier } from "../../src/measure/statistics";
import { dollarAxis, percentAxis } from "../ui/chart/axis";
import { Chart } from "../ui/chart/Chart";
import { frontierSeries } from "../ui/chart/frontier";
import { commas } from "../ui/punctuate";

type Props = Pick<Rival, "accuracy" | "cost"> & { rivals: readonly Rival[] };

/** The reader's point among the course's designs. */
export function Standing({ rivals, accuracy, cost }: Props): JSX.Element {
  const own = { design: t("Yours"), model: null, actor: "person" as const, accuracy, cost, own: true };
  const titled = rivals.map((rival) => ({ ...rival, design: retell(rival.title) }));
  const rows = markFrontier([own, ...titled], (row) => row.cost);
  const told = rows.map((row) =>
    t("{design}: {accuracy} at {cost}.", {
      design: commas([row.design, row.model]),
      accuracy: formatPercent(row.accuracy),
      cost: formatDollars(row.cost),
    }),
  );
  return (
    <div class="stack">
      <Chart
        height={280}
        x={{ ...dollarAxis(t("Cost of 1,000 tasks")), log: true }}
        y={percentAxis(t("Tasks right"), Math.min(...rows.map((row) => row.accuracy)))}
        series={frontierSeries(rows)}
        told={sideBySide(...told)}
      />
      <p class="muted small">
        {t(
          "Every point is one run of all the tasks, priced up to the proposal. Wording a reply after that is left out.",
        )}
      </p>
    </div>
  );
}
