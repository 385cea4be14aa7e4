import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { slicesOf } from "../../src/measure/evaluate";
import { formatDollars, formatInterval, formatPercent } from "../../src/measure/format";
import { standings } from "../../src/measure/standings";
import { percentAxis } from "../ui/chart/axis";
import { Bars } from "../ui/chart/Bars";
import { Chart } from "../ui/chart/Chart";
import { Table } from "../ui/Table";
import { EntryPickers, pickedEntries } from "./EntryPickers";
import type { ViewProps } from "./view";

const fills = [undefined, "faint", "hollow"] as const;

export function ColumnsView(props: ViewProps): JSX.Element {
  const { entries, featured } = props;
  const picked = pickedEntries(props, Math.max(2, featured.length));
  const names = slicesOf(entries[0]?.results[0]?.map(({ task }) => task) ?? []);
  const slices = names.map((name) => ({ name, rows: standings(picked, name) }));
  const costs = [...entries].sort(
    (a, b) => (a.costPer1000 ?? Number.MAX_VALUE) - (b.costPer1000 ?? Number.MAX_VALUE),
  );
  return (
    <>
      <div class="band stack">
        <EntryPickers {...props} picked={picked} />
        <Chart
          wide
          height={340}
          x={{ title: t("Slice"), categories: names.map(retell) }}
          y={percentAxis(t("Tasks right, with 95% intervals"))}
          series={picked.map((entry, index) => ({
            title: entry.title,
            colour: entry.actor,
            fill: fills[index],
            points: slices.flatMap(({ rows }, x) =>
              rows
                .slice(index, index + 1)
                .map(({ accuracy: y, interval }) => ({ x, y, interval, label: String(Math.round(100 * y)) })),
            ),
          }))}
        />
        <details>
          <summary>{t("The figures")}</summary>
          <Table
            caption={t("Accuracy on each slice")}
            rows={slices}
            columns={[
              {
                title: t("Slice"),
                note: t("tasks"),
                cell: ({ name, rows }) => (
                  <>
                    {retell(name)} <span class="muted">{rows[0]?.tasks}</span>
                  </>
                ),
              },
              ...picked.map((entry, index) => ({
                title: entry.designTitle,
                cell: ({ rows: { [index]: row } }: (typeof slices)[number]) =>
                  row && (
                    <>
                      {formatPercent(row.accuracy)} <span class="muted">{formatInterval(row.interval)}</span>
                    </>
                  ),
              })),
            ]}
          />
        </details>
      </div>
      <div class="band stack">
        <strong>{t("Cost of 1,000 tasks, if hosted")}</strong>
        <Bars
          label={t("Cost of 1,000 tasks")}
          bars={costs.map((row) => ({
            title: row.title,
            value: formatDollars(row.costPer1000),
            parts: [{ colour: row.actor, size: row.costPer1000 ?? 0 }],
          }))}
        />
      </div>
    </>
  );
}
