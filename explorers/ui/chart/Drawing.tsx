import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { sideBySide, t } from "../../../src/engine/language/messages";
import { commas, sentence } from "../punctuate";
import { textWidth } from "../text-width";
import { type Axis, textOn } from "./axis";
import { isColumns, type Layout, layOut, type Placed } from "./layout";
import { marks, painted, type Series } from "./series";
import { type Spot, targetsFor } from "./targets";

export interface ChartProps {
  x: Axis;
  y: Axis;
  /** Drawn in order. The first to ask for a label has the pick of the places. */
  series: readonly Series[];
  /** The chart in words. Without it, the lines and columns are read out. */
  told?: string;
  /** Takes the explorer's whole width, and not half. */
  wide?: boolean;
  height?: number;
}

function describe({ x, y, series }: ChartProps): string {
  const read = series.flatMap(({ title, mark, line, points }) => {
    const some = points.filter(
      (point, index) => Number.isFinite(point.x) && index % Math.ceil(points.length / 12) === 0,
    );
    const pairs = some.map((point) =>
      t("{label}: {text}", { label: textOn(x, point.x), text: textOn(y, point.y) }),
    );
    return (mark && !line) || some.length === 0
      ? []
      : [title ? sentence(title) : "", sentence(commas(pairs))];
  });
  return sideBySide(t("{y}, by {x}.", { y: y.title, x: x.title.toLowerCase() }), ...read);
}

const through = (spots: readonly Spot[]): string =>
  `M${spots.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`).join("L")}`;

/** It imports no stylesheet, so that the command line can draw it too. */
export function Drawing({
  size,
  width,
  height = 250,
  ...chart
}: ChartProps & { size: string; width: number }): JSX.Element {
  const { x, y, series } = chart;
  const layout = useMemo(
    () => layOut(x, y, series, width, height),
    [JSON.stringify([x, y, series.map(({ points, mark, line }) => [points, mark, line])]), height],
  );
  const { plot, across, up, slanted, placed, labels } = layout;
  const buttons = series.flatMap(({ button }, index) =>
    button && placed[index]?.[0] ? { ...button, ...placed[index][0] } : [],
  );
  const targets = useMemo(() => targetsFor(buttons), [layout]);
  const numbered = labels.filter(({ standsFor }) => standsFor);
  return (
    <div class={size}>
      <div class="chart-drawing">
        <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={chart.told ?? describe(chart)}>
          <text class="chart-title" y="12">
            {y.title}
          </text>
          <text class="chart-title" x={width} y={height - 4} text-anchor="end">
            {x.log ? t("{title} (log scale)", { title: x.title }) : x.title}
          </text>
          <path
            class="chart-grid"
            d={up.ticks.map(({ at }) => `M${plot.left} ${at}H${plot.right}`).join("")}
          />
          <path
            class="chart-axis"
            d={[
              `M${plot.left} ${plot.bottom}H${plot.right}`,
              ...across.ticks.map(({ at }) => `M${at} ${plot.bottom}v5`),
              ...across.breaks.map((at) => `M${at - 5} ${plot.bottom + 5}l4-10m2 10 4-10`),
            ].join("")}
          />
          {up.ticks.map(({ at, text }) => (
            <text key={at} x={plot.left - 6} y={at + 4} text-anchor="end">
              {text}
            </text>
          ))}
          {across.ticks.map(({ at, text }) => (
            <text
              key={at}
              transform={`translate(${at} ${plot.bottom + 18})${slanted ? "rotate(-40)" : ""}`}
              text-anchor={slanted ? "end" : "middle"}
            >
              {text}
            </text>
          ))}
          {series.map((each, index) => (
            <Drawn key={index} series={each} spots={placed[index] ?? []} layout={layout} />
          ))}
          {labels.map(({ text, box, leader, spot }) => (
            <g
              key={`${box.left} ${box.top}`}
              class="chart-label"
              style={`color:var(--${series[spot.series]?.colour})`}
            >
              {leader && <path d={through([spot, leader])} />}
              {/* Widths are estimates, so the text is held by the end that is nearest its mark. */}
              <text
                x={Math.round(box.right < spot.x ? box.right : box.left)}
                y={Math.round(box.top + 11)}
                text-anchor={box.right < spot.x ? "end" : undefined}
              >
                {text}
              </text>
            </g>
          ))}
        </svg>
        {buttons.map(({ says, pressed, onPress }, index) => (
          <button
            key={says}
            type="button"
            aria-label={says}
            title={says}
            aria-pressed={pressed}
            onClick={onPress}
            style={`left:${((100 * (targets[index]?.x ?? 0)) / width).toFixed(1)}%;top:${((100 * (targets[index]?.y ?? 0)) / height).toFixed(1)}%`}
          />
        ))}
      </div>
      {numbered.length > 0 && (
        <p class="chart-legend">
          {numbered.map(({ text, standsFor }) => (
            <span key={text}>
              <strong>{text}</strong> {standsFor}{" "}
            </span>
          ))}
        </p>
      )}
    </div>
  );
}

function Drawn({
  series,
  spots,
  layout: { plot, columnWidth },
}: {
  series: Series;
  spots: Placed[];
  layout: Layout;
}): JSX.Element | null {
  const { line, mark, button } = series;
  const [first] = spots;
  if (!first) return null;
  const edge = (side: number): Spot[] => spots.flatMap(({ ends }) => ends?.[side] ?? []);
  const whiskers = spots.flatMap(({ x, ends: [low, high] = [] }) =>
    low && high ? `M${x} ${low.y}V${high.y}m-3 0h6M${x - 3} ${low.y}h6` : [],
  );
  const banded = line && !mark && whiskers.length > 0;
  const half = (columnWidth / 2 - 1.5).toFixed(1);
  return (
    <g {...painted(series)}>
      {banded && <path class="chart-area" d={through([...edge(1), ...edge(0).reverse()])} />}
      {line === "area" && <path class="chart-area" d={`${through(spots)}V${plot.bottom}H${first.x}`} />}
      {line && <path class="chart-line" d={through(spots)} />}
      {isColumns(series) &&
        spots.map(({ x, y, ends, label }) => (
          <g key={x} class="chart-column">
            <path
              class="chart-mark"
              d={`M${x} ${plot.bottom}h-${half}V${y}h${half} ${half}V${plot.bottom}Z`}
            />
            {label && textWidth(label) <= columnWidth + 2 && (
              <text x={x} y={(ends?.[1]?.y ?? y) - 5} text-anchor="middle">
                {label}
              </text>
            )}
          </g>
        ))}
      {!banded && whiskers.length > 0 && <path class="chart-interval" d={whiskers.join("")} />}
      {mark &&
        spots.map(({ x, y }, index) => (
          <path key={index} class="chart-mark" transform={`translate(${x} ${y})`} d={marks[mark]} />
        ))}
      {button?.pressed && (
        <path class="chart-chosen" transform={`translate(${first.x} ${first.y})`} d={marks.ring} />
      )}
    </g>
  );
}
