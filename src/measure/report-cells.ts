import { t } from "../engine/language/messages";
import { formatDifference, formatDollars, formatInterval, formatNumber, formatP } from "./format";
import { moreTasks, verdictOf } from "./paired";
import type { DesignReport, PairReport } from "./report";

// A report's tables as rows of words under a header, for the terminal and the exported page alike.

const mostK = 8;
const shares = (values: number[]): string => values.map((share) => share.toFixed(3)).join(" ");

export function designCells(designs: readonly DesignReport[]): string[][] {
  const repeated = designs.some(({ passK }) => passK.length > 1);
  const priced = designs.some(({ costPer1000 }) => costPer1000);
  return [
    [
      t("design"),
      t("tasks"),
      t("accuracy"),
      t("95% interval"),
      t("standard error"),
      ...(repeated ? ["pass^1, ^2, ..."] : []),
      ...(priced ? [t("per 1,000"), t("frontier")] : []),
    ],
    ...designs.map((each) => [
      each.design,
      formatNumber(each.tasks),
      `${(100 * each.accuracy).toFixed(1)}%`,
      formatInterval(each.interval),
      each.standardError?.toFixed(3) ?? t("unknown"),
      ...(repeated ? [shares(each.passK.slice(0, mostK))] : []),
      ...(priced ? [formatDollars(each.costPer1000), each.onFrontier ? t("yes") : ""] : []),
    ]),
  ];
}

export function pairCells(pairs: readonly PairReport[], corrected: boolean): string[][] {
  const ifCorrected = (cell: string): string[] => (corrected ? [cell] : []);
  return [
    [
      "a",
      "b",
      t("tasks"),
      t("wins"),
      t("a less b (95%)"),
      t("paired test"),
      ...ifCorrected(t("corrected")),
      t("verdict"),
    ],
    ...pairs.map((pair) => {
      if (pair.p === null)
        return [pair.a, pair.b, "0", "", "", "", ...ifCorrected(""), t("No task in common")];
      const more = moreTasks(pair);
      return [
        pair.a,
        pair.b,
        formatNumber(pair.tasks),
        t("{wins} to {losses}", { wins: pair.wins, losses: pair.losses }),
        formatDifference(pair.difference, pair.interval),
        formatP(pair.p),
        ...ifCorrected(formatP(pair.pAdjusted)),
        more ? t("Too close to call; it would take {more}", { more }) : verdictOf(pair, pair.a, pair.b),
      ];
    }),
  ];
}
