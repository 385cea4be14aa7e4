import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import type { Actor } from "../../src/engine/trace";
import { formatNumber, formatPercent } from "../../src/measure/format";
import { thresholdCurve } from "../../src/measure/routers/diagnose";
import type { Routed } from "../../src/measure/routers/trial";
import { percentAxis } from "../ui/chart/axis";
import { Chart } from "../ui/chart/Chart";
import { StepSlider } from "../ui/StepSlider";
import { Tallies } from "../ui/Tallies";

export function Threshold({ routed, actor }: { routed: readonly Routed[]; actor: Actor }): JSX.Element {
  const cuts = useMemo(() => thresholdCurve(routed), [routed]);
  const [threshold, setThreshold] = useState(0);
  const cut = cuts.find((each) => each.threshold === threshold);
  if (!cut || routed.every(({ confidence }) => confidence === null))
    return <p class="muted">{t("This router gives no confidence, so it has no threshold curve.")}</p>;
  const points = cuts.flatMap(({ coverage, accuracy, interval }) =>
    accuracy === null || !interval ? [] : { x: coverage, y: accuracy, interval },
  );
  const here = cut.accuracy === null ? [] : [{ x: cut.coverage, y: cut.accuracy }];
  return (
    <div class="stack">
      <p class="muted">
        {t(
          "The router keeps a message if its confidence is at least the threshold, and passes on the rest. Check the threshold that you choose on fresh messages.",
        )}
      </p>
      <StepSlider
        title={t("Threshold")}
        values={cuts.map((each) => each.threshold)}
        value={threshold}
        format={(value) => value.toFixed(2)}
        onSlide={setThreshold}
      />
      <Tallies
        of={{
          [t("kept")]: formatPercent(cut.coverage),
          [t("of those, right")]: cut.accuracy === null ? t("none") : formatPercent(cut.accuracy),
          [t("passed on")]: formatNumber(routed.length - cut.kept),
        }}
      />
      <Chart
        x={percentAxis(t("Share of messages kept"))}
        y={percentAxis(t("Right, of those kept"), Math.min(...points.map(({ interval }) => interval[0])))}
        series={[
          { colour: actor, line: "solid", points },
          { colour: actor, mark: "circle", points: here },
        ]}
      />
    </div>
  );
}
