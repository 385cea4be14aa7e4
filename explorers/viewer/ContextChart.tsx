import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { contextOf } from "../../src/importers/traces/findings";
import type { ImportedStep } from "../../src/importers/traces/imported";
import { formatNumber } from "../../src/measure/format";
import { Chart } from "../ui/chart/Chart";

const mostPoints = 60;

interface Props {
  steps: readonly ImportedStep[];
  position: number;
}

/** The prompt's size at each model call, from zero. In a long run a point is the largest of several calls. */
export function ContextChart({ steps, position }: Props): JSX.Element | null {
  const { unit, sizes } = useMemo(() => contextOf(steps), [steps]);
  if (sizes.length < 2) return null;
  const each = Math.ceil(sizes.length / mostPoints);
  const largestFrom = (at: number): number => Math.max(...sizes.slice(at, at + each).map(({ size }) => size));
  const points = sizes.flatMap(({ step }, at) => (at % each === 0 ? { x: step, y: largestFrom(at) } : []));
  const peak = Math.max(...points.map(({ y }) => y));
  return (
    <Chart
      height={130}
      x={{ title: t("Step") }}
      y={{
        title: t(
          "Prompt size: {first} {unit, select, tokens {tokens} other {characters}} at first, {peak} at most",
          { first: formatNumber(sizes[0]?.size ?? null), unit, peak: formatNumber(peak) },
        ),
        format: (size) => (size < 1000 ? String(size) : `${size / 1000}k`),
      }}
      series={[
        { colour: "model", line: "area", points },
        { colour: "model", mark: "circle", points: points.filter(({ x }) => x <= position).slice(-1) },
      ]}
    />
  );
}
