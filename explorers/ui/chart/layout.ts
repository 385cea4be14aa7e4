import { textWidth } from "../text-width";
import { type Axis, type Scale, scaleFor } from "./axis";
import { type Box, type Label, placeLabels, spotsAlong } from "./labels";
import type { Point, Series } from "./series";
import type { Spot } from "./targets";

export interface Placed extends Spot {
  /** The ends of its interval. */
  ends?: Spot[];
  label?: string;
}

export interface Layout {
  plot: Box;
  across: Scale;
  up: Scale;
  /** Whether the names of the categories are too long to lie level. */
  slanted: boolean;
  columnWidth: number;
  /** The points of each series. */
  placed: Placed[][];
  labels: Label[];
}

export const isColumns = ({ mark, line }: Series): boolean => !mark && !line;

/** Where everything on a chart goes, in a drawing of the given size. */
export function layOut(x: Axis, y: Axis, series: readonly Series[], width: number, height: number): Layout {
  const points = series.flatMap((each) => each.points);
  const longest = Math.max(0, ...(x.categories ?? []).map((each) => textWidth(each)));
  const slanted = longest * (x.categories?.length ?? 0) > width - 60;
  const plot = {
    left: 44,
    right: width - 16,
    top: 34,
    bottom: height - 42 - (slanted ? Math.round(0.55 * longest) : 0),
  };
  const xs = points.map((point) => point.x);
  const ys = points.flatMap((point) => [point.y, ...(point.interval ?? [])]);
  const across = scaleFor(x, xs, plot.left + 6, plot.right);
  const up = scaleFor(y, ys, plot.bottom, plot.top);

  // Within a category, columns and whiskers stand side by side.
  const abreast = x.categories ? series.filter((each) => isColumns(each) || each.points[0]?.interval) : [];
  const room = (0.8 * (plot.right - plot.left)) / (x.categories?.length ?? 1) / (abreast.length || 1);
  const columnWidth = Math.min(room, series.some(isColumns) ? 40 : 7);
  const placed = series.map((each) => {
    const shift = abreast.includes(each)
      ? columnWidth * (abreast.indexOf(each) - (abreast.length - 1) / 2)
      : 0;
    return each.points.map(({ interval, label, ...point }: Point): Placed => {
      const x = Math.round(10 * (across.at(point.x) + shift)) / 10;
      return { x, y: up.at(point.y), label, ends: interval?.map((end) => ({ x, y: up.at(end) })) };
    });
  });

  const path = (spots: readonly Spot[] = []): Spot[] =>
    spots.slice(1).flatMap((to, index) => spotsAlong(spots[index] ?? to, to));
  const of = (keep: (each: Series) => unknown): Placed[][] =>
    series.map((each, index) => (keep(each) ? (placed[index] ?? []) : []));
  const wanted = of((each) => !isColumns(each)).flatMap((spots, index) =>
    spots.flatMap((spot) => (spot.label ? { ...spot, text: spot.label, series: index } : [])),
  );
  const marked = of((each) => each.mark).flat();
  const lines =
    wanted.length > 0 ? [...of((each) => each.line), ...marked.map(({ ends }) => ends)].flatMap(path) : [];
  const labels = placeLabels(wanted, marked, lines, { ...plot, right: width, top: plot.top - 16 });
  return { plot, across, up, slanted, columnWidth, placed, labels };
}
