import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import {
  formatDollars,
  formatDuration,
  formatInterval,
  formatNumber,
  formatPercent,
  formatSeconds,
} from "../../src/measure/format";
import { markFrontier } from "../../src/measure/statistics";
import { sumKnown } from "../../src/measure/totals";
import { ActorBadge } from "../ui/ActorBadge";
import { Choices } from "../ui/Choices";
import { type Axis, dollarAxis, textOn } from "../ui/chart/axis";
import { Chart } from "../ui/chart/Chart";
import { frontierChart } from "../ui/chart/frontier";
import { bracketed, commas, gap } from "../ui/punctuate";
import { type Column, Table } from "../ui/Table";
import type { Compared, ViewProps } from "./view";
import { WrongTasks } from "./WrongTasks";

interface CostAxis {
  value: string;
  title: string;
  axis: Axis;
  costOf(row: Compared): number | null;
}

const tokensOf = (row: Compared): number | null => sumKnown([row.inputTokens, row.outputTokens]);

const figures = (): Column<Compared>[] => [
  {
    title: t("Right"),
    roomy: true,
    cell: ({ right, tasks }) => t("{n} of {total}", { n: formatNumber(right, 1), total: tasks }),
  },
  {
    title: t("Accuracy"),
    note: t("95% interval"),
    cell: ({ accuracy }) => formatPercent(accuracy),
    aside: ({ interval }) => formatInterval(interval),
  },
  { title: t("Tokens a task"), roomy: true, cell: (row) => formatNumber(tokensOf(row)) },
  { title: t("Median time"), roomy: true, cell: ({ medianMs }) => formatSeconds(medianMs) },
  { title: t("Per 1,000"), cell: ({ costPer1000 }) => formatDollars(costPer1000) },
];

const costAxes = (): [CostAxis, ...CostAxis[]] => [
  {
    value: "dollars",
    title: t("Dollars"),
    axis: dollarAxis(t("Cost of 1,000 tasks, if hosted")),
    costOf: (row) => row.costPer1000,
  },
  {
    value: "tokens",
    title: t("Tokens"),
    axis: { title: t("Tokens for one task"), format: formatNumber },
    costOf: tokensOf,
  },
  {
    value: "time",
    title: t("Time"),
    axis: {
      title: t("Median model time, as recorded"),
      format: (ms) => (ms === 0 ? "0 s" : formatDuration(ms)),
    },
    costOf: (row) => row.medianMs,
  },
];

export function ChartView({ entries, fields, update, traces, behindGuess }: ViewProps): JSX.Element {
  const axes = costAxes();
  const { value, axis, costOf } = axes.find((each) => each.value === fields.axis) ?? axes[0];
  const isChosen = ({ name }: Compared): boolean => name === fields.point;
  const chosen = entries.find(isChosen);
  const opened = useRef<HTMLDivElement>(null);
  const choose = ({ name }: Compared): void => {
    update({ point: name });
    requestAnimationFrame(() => opened.current?.scrollIntoView({ block: "nearest" }));
  };
  const rows = markFrontier(entries, costOf).map((row) => {
    const cost = costOf(row);
    const text = commas([
      bracketed(formatPercent(row.accuracy), formatInterval(row.interval)),
      textOn(axis, cost),
    ]);
    const says = t("{label}: {text}", { label: row.title, text });
    const button = { says, pressed: isChosen(row), onPress: () => choose(row) };
    return { ...row, design: row.designTitle, cost, button: behindGuess ? undefined : button };
  });
  return (
    <>
      <div class="band stack">
        <Choices label={t("Cost axis")} options={axes} value={value} onChoose={(axis) => update({ axis })} />
        <Chart {...frontierChart(rows, axis)} wide={!behindGuess} />
        <p class="muted small">
          {t(
            "Bars are 95% intervals. Filled points, on the dashed line, are the frontier. Each design has its own shape, and a shade of the colour of who picks the path:",
          )}
          {gap()}
          {[...new Set(rows.map(({ actor }) => actor))].map((actor) => (
            <span key={actor}>
              <ActorBadge actor={actor} />{" "}
            </span>
          ))}
        </p>
      </div>
      <div class="band ruled stack" ref={opened}>
        {chosen ? (
          <WrongTasks key={chosen.name} entry={chosen} traces={traces} />
        ) : (
          <p class="muted">{t("Choose a point, or a row below, to see the tasks that it got wrong.")}</p>
        )}
      </div>
      <Table<(typeof rows)[number]>
        caption={t("Accuracy and cost of each design and model")}
        rows={rows}
        nameOf={({ name }) => name}
        isMarked={isChosen}
        columns={[
          {
            title: t("Design and model"),
            cell: (row) => (
              <>
                <button type="button" aria-pressed={isChosen(row)} onClick={() => choose(row)}>
                  <strong>{row.designTitle}</strong> <span class="muted">{row.model ?? t("no model")}</span>
                </button>{" "}
                {row.onFrontier && <span class="tag">{t("frontier")}</span>}{" "}
                {row.repeats.length > 1 && (
                  <span class="tag">{t("{n} repeats", { n: row.repeats.length })}</span>
                )}
              </>
            ),
          },
          ...figures(),
        ]}
      />
    </>
  );
}
