import type { JSX } from "preact";
import { showProbability } from "../../src/cases/receipts/audit";
import { signals, type Threshold } from "../../src/cases/receipts/threshold";
import { t } from "../../src/engine/language/messages";
import { Chart } from "../ui/chart/Chart";
import type { Point, Series } from "../ui/chart/series";
import { type Coverage, coverageOf } from "./coverage";
import type { SortingView } from "./view";

type Props = SortingView & { threshold: Threshold };

const pointOf = ({ automated, errors }: Coverage): Point => ({ x: automated, y: errors });

/** Errors against receipts handled, as the threshold falls. A stated confidence takes few values, so its stops are marked. */
export function ErrorsChart({ sorted, curves, threshold: { signal } }: Props): JSX.Element {
  const lines = signals.map(
    (each): Series => ({
      ...(each === "stated"
        ? { title: t("stated confidence, and its only stops"), line: "dashed", mark: "dot" }
        : { title: t("token probability"), line: "solid" }),
      colour: each === signal ? "model" : "muted",
      points: curves[each].map(pointOf),
    }),
  );
  return (
    <Chart
      x={{ title: t("Receipts handled with no person") }}
      y={{ title: t("Errors among them (lower is better)") }}
      series={[
        ...lines,
        { title: t("your threshold"), colour: "ink", mark: "circle", points: [pointOf(coverageOf(sorted))] },
      ]}
    />
  );
}

/** Confidences crowd near 1, so an axis starts just below the lowest of them. */
function ticksFor(values: readonly number[]): number[] {
  return [0, 0.2, 0.4, 0.6, 0.8, 1].filter((tick) => tick > Math.min(0.9, ...values) - 0.2);
}

export function ConfidenceChart({ sorted, threshold }: Props): JSX.Element {
  const points = sorted.flatMap(({ line: { receipt, read, probability }, mislabelled }) =>
    read && probability !== null ? { x: probability, y: read.confidence, receipt, mislabelled } : [],
  );
  const wrong = points.filter(({ mislabelled }) => mislabelled);
  const told = wrong.map(({ receipt, x, y }) =>
    t("{receipt}, stated {stated}, tokens {tokens}", { receipt, stated: y, tokens: showProbability(x) }),
  );
  const [across, up] = [ticksFor(points.map(({ x }) => x)), ticksFor(points.map(({ y }) => y))];
  const level = threshold.percent / 100;
  const [right, top] =
    threshold.signal === "tokens" ? [Math.max(across[0] ?? 0, level), 1] : [1, Math.max(up[0] ?? 0, level)];
  return (
    <Chart
      x={{ title: t("Probability of the label's tokens"), ticks: across }}
      y={{ title: t("Stated confidence"), ticks: up }}
      told={t("Two measures of confidence in {n} labels. The wrong ones: {wrong}.", {
        n: points.length,
        wrong: told.join("; ") || t("none"),
      })}
      series={[
        {
          title: t("goes to a person"),
          colour: "person",
          line: "area",
          fill: "faint",
          points: [-Infinity, right].map((x) => ({ x, y: top })),
        },
        {
          title: t("right label"),
          colour: "model",
          mark: "circle",
          fill: "faint",
          points: points.filter(({ mislabelled }) => !mislabelled),
        },
        { title: t("wrong label"), colour: "wrong", mark: "cross", points: wrong },
      ]}
    />
  );
}
