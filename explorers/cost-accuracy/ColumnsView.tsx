import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { inSlice, type Summary, slicesOf, summarise } from "../../src/measure/evaluate";
import { formatDollars, formatInterval, formatPercent } from "../../src/measure/format";
import { percentAxis } from "../ui/chart/axis";
import { Bars } from "../ui/chart/Bars";
import { Chart } from "../ui/chart/Chart";
import { type Column, Table } from "../ui/Table";
import { EntryPickers, pickedEntries } from "./EntryPickers";
import type { Compared, ViewProps } from "./view";

const fills = [undefined, "faint", "hollow"] as const;

const scoreOn = ({ results }: Compared, slice: string): Summary => summarise(inSlice(results, slice));

const titleOf = (slice: string): JSX.Element => <span class="own-name">{retell(slice)}</span>;

const columnOf = (entry: Compared): Column<string> => ({
  title: entry.designTitle,
  cell: (slice) => formatPercent(scoreOn(entry, slice).accuracy),
  aside: (slice) => formatInterval(scoreOn(entry, slice).interval),
});

export function ColumnsView(props: ViewProps): JSX.Element {
  const { entries, featured } = props;
  const picked = pickedEntries(props, Math.max(2, featured.length));
  const tasks = entries[0]?.results[0]?.map(({ task }) => task) ?? [];
  const slices = slicesOf(tasks);
  const sizeOf = (name: string): number => tasks.filter(({ slice }) => slice === name).length;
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
          x={{ title: t("Slice"), categories: slices.map(retell) }}
          y={percentAxis(t("Tasks right, with 95% intervals"))}
          series={picked.map((entry, index) => ({
            title: entry.title,
            colour: entry.actor,
            fill: fills[index],
            points: slices.map((slice, x) => {
              const { accuracy: y, interval } = scoreOn(entry, slice);
              return { x, y, interval, label: String(Math.round(100 * y)) };
            }),
          }))}
        />
      </div>
      <details class="ruled">
        <summary class="band">{t("The figures")}</summary>
        <Table
          caption={t("Accuracy on each slice")}
          rows={slices}
          columns={[
            { title: t("Slice"), note: t("tasks"), cell: titleOf, aside: sizeOf },
            ...picked.map(columnOf),
          ]}
        />
      </details>
      <div class="band ruled stack">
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
