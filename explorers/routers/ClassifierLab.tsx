import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import { formatDuration, formatInterval } from "../../src/measure/format";
import type { Prepared } from "../ui/build/declare";
import { percentAxis } from "../ui/chart/axis";
import { Chart } from "../ui/chart/Chart";
import { level } from "../ui/chart/series";
import { Explorer } from "../ui/frame/Explorer";
import { useLoaded } from "../ui/frame/use-loaded";
import { rich } from "../ui/rich";
import { StepSlider } from "../ui/StepSlider";
import { useExplorerState } from "../ui/state/use-explorer-state";
import { Tallies } from "../ui/Tallies";
import { TextField } from "../ui/TextField";
import type { ClassifierLab as declared } from "./build";
import { trainAndScore } from "./classify";

export default function ClassifierLab(props: Prepared<typeof declared>): JSX.Element | null {
  const { id, caseInfo, examples, tasks, curve, levels } = props;
  const state = useExplorerState(id);
  const typed = state.work.message ?? "There are two payments for the rug on my statement.";
  const sizes = curve.map(({ x }) => x);
  const size = sizes.find((each) => String(each) === state.fields.examples) ?? sizes[0] ?? 0;
  const loaded = useLoaded(size, () => trainAndScore(caseInfo, examples, size));
  const trained = loaded.value;
  const point = trained ? { x: trained.size, y: trained.accuracy, interval: trained.interval } : curve[0];
  if (!point) return null;
  // The curve is drawn only as far as the reader has trained, so that its end is theirs to find.
  const furthest = Math.max(Number(state.fields.furthest) || 0, point.x);
  const answer = typed.trim() ? trained?.classify(typed) : undefined;
  return (
    <Explorer
      state={state}
      label={t("Train a classifier")}
      loads={[loaded]}
      source={t(
        "Trained and scored in your browser. The messages and the tickets are model-written and model-labelled, by different writers.",
      )}
    >
      <div class="band halves">
        <div class="stack">
          <p class="quote">{t("Train on this many labelled messages, and run every ticket.")}</p>
          <StepSlider
            title={t("Messages")}
            values={sizes}
            value={size}
            format={String}
            onSlide={(value) =>
              state.choose({ examples: String(value), furthest: String(furthest) }, "later")
            }
          />
          <Tallies
            of={{
              [t("tickets right")]: t("{n} of {total}", { n: Math.round(point.y * tasks), total: tasks }),
              [t("95% interval")]: formatInterval(point.interval),
              [t("to train, here")]: trained ? formatDuration(Math.max(1, trained.ms)) : "…",
            }}
          />
          <TextField
            title={t("Try a message of your own")}
            value={typed}
            onType={(message) => state.keep({ message })}
          />
          <p role="status">
            {answer ? (
              rich("It picks {label}, with a confidence of {confidence}.", {
                label: <strong>{answer.label}</strong>,
                confidence: answer.confidence.toFixed(2),
              })
            ) : (
              <span class="muted">{t("Its pick shows here.")}</span>
            )}
          </p>
        </div>
        <Chart
          x={{
            title: t("Messages learnt from"),
            log: true,
            ticks: sizes.filter((_size, index) => index % 2 === 0),
          }}
          y={percentAxis(t("Tickets right"), curve[0]?.interval[0])}
          series={[
            ...levels.map(({ title, y }) => level(title, y)),
            { colour: "code", line: "solid", points: curve.filter(({ x }) => x <= furthest) },
            { colour: "code", mark: "circle", points: [point] },
          ]}
        />
      </div>
    </Explorer>
  );
}
