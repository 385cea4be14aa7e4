import { t } from "../../../src/engine/language/messages";
import type { Actor } from "../../../src/engine/trace";
import { clip } from "../../../src/engine/words";
import type { Interval } from "../../../src/measure/statistics";
import { commas } from "../punctuate";
import { type Axis, percentAxis } from "./axis";
import type { ChartProps } from "./Drawing";
import { designLook, type Look, type Series } from "./series";

/** One design on one model, on a chart of accuracy against some cost. */
export interface Plotted {
  design: string;
  model?: string | null;
  actor: Actor;
  cost: number | null;
  accuracy: number;
  interval?: Interval;
  onFrontier: boolean | null;
  /** The reader's own result, among others'. */
  own?: boolean;
  button?: Series["button"];
}

/** Past this many designs, shades and shapes only confuse. */
const mostLooks = 12;

/** A design's name, with as much of its model's as tells it from the design's other points. */
function labelOf({ design, model }: Plotted, rows: readonly Plotted[]): string {
  const models = rows.flatMap((row) => (row.design === design && row.model) || []);
  if (!model || models.length < 2) return clip(design, 32);
  const size = (name: string): string => name.split("-").at(-1) ?? name;
  const sized = /^[\d.]+[bm]$/i.test(size(model)) && new Set(models.map(size)).size === models.length;
  return commas([clip(design, 32), sized ? size(model) : model]);
}

/** The staircase of the best accuracy that each budget buys, and then the rows: the reader's and the frontier's first. */
export function frontierSeries(rows: readonly Plotted[]): Series[] {
  const designs = [...new Map(rows.map(({ design, actor }) => [design, actor]))];
  const lookOf = ({ design, actor, own }: Plotted): Look => {
    if (own) return { colour: "person", mark: "diamond" };
    if (designs.length > mostLooks) return { colour: actor, mark: "circle" };
    return designLook(
      designs.map(([, lead]) => lead),
      designs.findIndex(([name]) => name === design),
    );
  };
  const best = rows.filter(({ onFrontier }) => onFrontier).sort((a, b) => (a.cost ?? 0) - (b.cost ?? 0));
  const stairs = best.flatMap(({ cost, accuracy: y }, index) => [
    { x: cost, y },
    { x: best[index + 1]?.cost ?? Infinity, y },
  ]);
  const rank = ({ own, onFrontier }: Plotted): number => (own ? 0 : onFrontier ? 1 : 2);
  return [
    { colour: "muted", line: "dashed", points: stairs },
    ...[...rows]
      .sort((a, b) => rank(a) - rank(b))
      .map(
        (row): Series => ({
          ...lookOf(row),
          fill: row.onFrontier ? undefined : "hollow",
          points: [{ x: row.cost, y: row.accuracy, interval: row.interval, label: labelOf(row, rows) }],
          button: row.button,
        }),
      ),
  ];
}

/** Accuracy against cost. A table of the same rows should follow it. */
export function frontierChart(rows: readonly Plotted[], axis: Axis): ChartProps {
  const lowest = Math.min(...rows.map(({ accuracy, interval }) => interval?.[0] ?? accuracy));
  return {
    wide: true,
    height: 440,
    x: { ...axis, log: true },
    y: percentAxis(t("Tasks right"), lowest),
    series: frontierSeries(rows),
    told: t("Accuracy against cost. The table below gives every figure."),
  };
}
