import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import { summarise, taskMeans } from "../../src/measure/evaluate";
import { formatPercent } from "../../src/measure/format";
import { percentAxis } from "../ui/chart/axis";
import { Chart } from "../ui/chart/Chart";
import { designLook } from "../ui/chart/series";
import { commas } from "../ui/punctuate";
import { rich } from "../ui/rich";
import type { ViewProps } from "./view";

export function RepeatsView({ entries }: ViewProps): JSX.Element {
  const rows = entries.filter(({ repeats }) => repeats.length > 1);
  if (rows.length === 0) return <p class="band muted">{t("No design has been recorded more than once.")}</p>;
  const leads = rows.map(({ actor }) => actor);
  const runs = Array.from(
    { length: Math.max(...rows.map(({ passK }) => passK.length)) },
    (_each, k) => `pass^${k + 1}`,
  );
  return (
    <div class="band halves">
      <Chart
        x={{ title: t("Runs in a row"), categories: runs }}
        y={percentAxis(t("Tasks right on every run"))}
        series={rows.map(({ title, passK }, index) => ({
          ...designLook(leads, index),
          title,
          line: "solid",
          points: passK.map((y, x) => ({ x, y, label: formatPercent(y) })),
        }))}
      />
      <div class="stack">
        {rows.map(({ name, title, results, tasks }) => (
          <p key={title} data-entry={name}>
            {rich(
              "<b>{title}.</b> Its repeats got {scores} of {tasks}. On <b>{mixed}</b> of the tasks it was sometimes right and sometimes wrong.",
              {
                title,
                tasks,
                scores: commas(results.map((repeat) => String(summarise([repeat]).right))),
                mixed: taskMeans(results).filter((share) => share > 0 && share < 1).length,
              },
            )}
          </p>
        ))}
      </div>
    </div>
  );
}
