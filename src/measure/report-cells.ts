import { t } from "../engine/language/messages";
import { formatDifference, formatDollars, formatInterval, formatNumber, formatP } from "./format";
import { moreTasks, type Paired, verdictOf } from "./paired";
import type { DesignReport, PairReport } from "./report";

// A report's tables as rows of words under a header, for the terminal and the exported page alike.

const mostK = 8;
const shares = (values: number[]): string => values.map((share) => share.toFixed(3)).join(" ");

/** A heading, and how its cells are made. One that is false is left out. */
type Column<Row> = [heading: string, cell: (row: Row) => string] | false;

function cellsOf<Row>(rows: readonly Row[], columns: Column<Row>[]): string[][] {
  const shown = columns.filter((column) => column !== false);
  return [shown.map(([heading]) => heading), ...rows.map((row) => shown.map(([, cell]) => cell(row)))];
}

export function designCells(designs: readonly DesignReport[]): string[][] {
  const repeated = designs.some(({ passK }) => passK.length > 1);
  const priced = designs.some(({ costPer1000 }) => costPer1000);
  return cellsOf(designs, [
    [t("design"), ({ design }) => design],
    [t("tasks"), ({ tasks }) => formatNumber(tasks)],
    [t("accuracy"), ({ accuracy }) => `${(100 * accuracy).toFixed(1)}%`],
    [t("95% interval"), ({ interval }) => formatInterval(interval)],
    [t("standard error"), ({ standardError }) => standardError?.toFixed(3) ?? t("unknown")],
    repeated && ["pass^1, ^2, ...", ({ passK }) => shares(passK.slice(0, mostK))],
    priced && [t("per 1,000"), ({ costPer1000 }) => formatDollars(costPer1000)],
    priced && [t("frontier"), ({ onFrontier }) => (onFrontier ? t("yes") : "")],
  ]);
}

function verdictCell(pair: PairReport): string {
  if (pair.p === null) return t("No task in common");
  const more = moreTasks(pair);
  return more ? t("Too close to call; it would take {more}", { more }) : verdictOf(pair, pair.a, pair.b);
}

export function pairCells(pairs: readonly PairReport[], corrected: boolean): string[][] {
  const ifTested = (cell: (pair: Required<Paired>) => string) => (pair: PairReport) =>
    pair.p === null ? "" : cell(pair);
  return cellsOf(pairs, [
    ["a", ({ a }) => a],
    ["b", ({ b }) => b],
    [t("tasks"), ({ tasks }) => formatNumber(tasks)],
    [t("wins"), ifTested(({ wins, losses }) => t("{wins} to {losses}", { wins, losses }))],
    [t("a less b (95%)"), ifTested(({ difference, interval }) => formatDifference(difference, interval))],
    [t("paired test"), ifTested(({ p }) => formatP(p))],
    corrected && [t("corrected"), ifTested(({ pAdjusted }) => formatP(pAdjusted))],
    [t("verdict"), verdictCell],
  ]);
}
