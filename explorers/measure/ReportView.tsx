import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import type { Actor } from "../../src/engine/trace";
import { formatInterval, formatNumber, formatPercent } from "../../src/measure/format";
import { reversed } from "../../src/measure/paired";
import type { DesignReport, Report } from "../../src/measure/report";
import { markFrontier } from "../../src/measure/statistics";
import { type Axis, dollarAxis, textOn } from "../ui/chart/axis";
import { Chart } from "../ui/chart/Chart";
import { frontierChart } from "../ui/chart/frontier";
import { PairVerdict } from "../ui/chart/PairVerdict";
import { Select } from "../ui/Select";
import { type Column, Table } from "../ui/Table";

/** The two designs that are set head to head. */
interface Picking {
  picked: string[];
  onPick(picked: string[]): void;
}

type Titling = (design: string) => string;
interface Props {
  report: Report;
  /** By default, the cost is the table's own, in dollars. */
  axis?: Axis;
  costOf?(design: DesignReport): number | null;
  actorOf?(design: string): Actor;
  /** By default a design's name is the reader's own, and is shown as it is. */
  titleOf?: Titling;
  /** For a report that is part of the page: the reader cannot change its table, and the pair has an address. */
  fixed?: Picking;
}

const mostK = 8;
const passAt = (share: number, index: number): string => `pass^${index + 1} ${share.toFixed(3)}`;

const columns = (titleOf: Titling): Column<DesignReport>[] => [
  {
    title: t("Design"),
    cell: ({ design, onFrontier }) => (
      <span class="own-name">
        {titleOf(design)} {onFrontier && <span class="tag">{t("frontier")}</span>}
      </span>
    ),
    aside: ({ passK }) => passK.length > 1 && passK.slice(0, mostK).map(passAt).join(" · "),
  },
  { title: t("Tasks"), cell: ({ tasks }) => formatNumber(tasks) },
  {
    title: t("Accuracy"),
    note: t("95% interval"),
    cell: ({ accuracy }) => `${(100 * accuracy).toFixed(1)}%`,
    aside: ({ interval }) => formatInterval(interval),
  },
  {
    title: t("Standard error"),
    roomy: true,
    cell: ({ standardError }) => standardError?.toFixed(3) ?? t("unknown"),
  },
];

/** The course's chart, table and head to head, for the reader's own results. */
export function ReportView({ report, actorOf, titleOf = String, fixed, ...props }: Props): JSX.Element {
  const { axis = dollarAxis(t("Cost of 1,000 tasks")), costOf = (row) => row.costPer1000 } = props;
  const [picked, onPick] = useState<string[]>([]);
  const rows = markFrontier(report.designs, costOf).map((row) => ({
    ...row,
    actor: actorOf?.(row.design) ?? "model",
    cost: costOf(row),
  }));
  const titled = rows.map((row) => ({ ...row, design: titleOf(row.design) }));
  const priced = rows.some(({ cost }) => cost !== null);
  const cost: Column<DesignReport> = { title: axis.title, cell: (row) => textOn(axis, costOf(row)) };
  return (
    <>
      {report.warnings.length > 0 && (
        <ul class="band stack snug warnings" aria-label={t("Warnings")}>
          {report.warnings.map((warning) => (
            <li key={warning}>{retell(warning)}</li>
          ))}
        </ul>
      )}
      {(priced || !fixed) && (
        <div class="band ruled stack">
          {priced ? (
            <Chart {...frontierChart(titled, axis)} />
          ) : (
            <p class="muted">{t("Add a cost column to see these on a chart of cost against accuracy.")}</p>
          )}
        </div>
      )}
      <Table
        caption={t("Accuracy of each design")}
        rows={rows}
        nameOf={({ design }) => design}
        columns={priced ? [...columns(titleOf), cost] : columns(titleOf)}
      />
      {report.pairs.length > 0 && (
        <Pair report={report} titleOf={titleOf} {...(fixed ?? { picked, onPick })} />
      )}
      <Slices designs={report.designs} />
    </>
  );
}

type PairProps = Picking & { report: Report; titleOf: Titling };

function Pair({ report: { designs, pairs }, titleOf, picked, onPick }: PairProps): JSX.Element {
  const names = designs.map(({ design }) => design);
  const options = names.map((value) => ({ value, title: titleOf(value) }));
  const best = [...designs].sort((a, b) => b.accuracy - a.accuracy).map(({ design }) => design);
  const [a = "", b = ""] = [0, 1].map((side) => names.find((name) => name === picked[side]) ?? best[side]);
  const pair = pairs.find((each) => (each.a === a && each.b === b) || (each.a === b && each.b === a));
  return (
    <div class="band ruled stack">
      <div class="row">
        <Select label={t("First")} options={options} value={a} onChoose={(name) => onPick([name, b])} />
        <Select label={t("Second")} options={options} value={b} onChoose={(name) => onPick([a, name])} />
      </div>
      {pair && pair.p !== null ? (
        <PairVerdict pair={pair.a === a ? pair : reversed(pair)} first={titleOf(a)} second={titleOf(b)} />
      ) : (
        <p role="status">
          {pair ? t("These two have no task in common.") : t("Choose two different designs.")}
        </p>
      )}
    </div>
  );
}

const mostSlices = 200;

function Slices({ designs }: { designs: readonly DesignReport[] }): JSX.Element | null {
  const names = [...new Set(designs.flatMap(({ slices }) => slices.map(({ slice }) => slice)))];
  if (names.length === 0) return null;
  const columnOf = ({ design, slices }: DesignReport): Column<string> => ({
    title: design,
    cell(name) {
      const found = slices.find(({ slice }) => slice === name);
      return (
        found && t("{percent} of {tasks}", { percent: formatPercent(found.accuracy), tasks: found.tasks })
      );
    },
  });
  return (
    <details class="band ruled">
      <summary>
        {names.length > mostSlices
          ? t("Accuracy on each of the first {n} slices", { n: mostSlices })
          : t("Accuracy on each of {n} slices", { n: names.length })}
      </summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
      <section class="list scrolls" tabIndex={0} aria-label={t("Accuracy by slice")}>
        <Table
          caption={t("Accuracy by slice")}
          rows={names.slice(0, mostSlices)}
          columns={[{ title: t("Slice"), cell: String }, ...designs.map(columnOf)]}
        />
      </section>
    </details>
  );
}
