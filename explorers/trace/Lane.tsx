import type { ComponentChildren, JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import type { Prices } from "../../src/measure/cost";
import { Button } from "../ui/Button";
import { gap } from "../ui/punctuate";
import { downloadTrace } from "../ui/runs/download-trace";
import { RunningTotals } from "../ui/runs/RunningTotals";
import { RunVerdict } from "../ui/runs/RunVerdict";
import type { RunView } from "../ui/runs/run-view";
import { StepList } from "./StepList";

interface Props {
  run: RunView;
  position: number;
  active: boolean;
  /** Until the reader has come to the end, nothing says how it went. */
  ended: boolean;
  prices: Prices;
  onStep(position: number): void;
  /** The lane's design and model controls. */
  children: ComponentChildren;
}

/** One run: its controls, steps, totals and verdict. The explorer's grid places the parts. */
export function Lane({ run, position, active, ended, prices, onStep, children }: Props): JSX.Element {
  const here = Math.min(position, run.steps.length);
  const blame = ended ? run.verdict?.blame : null;
  return (
    <div class="lane" data-active={active}>
      <div class="lane-head">{children}</div>
      <StepList
        label={t("Steps of {name}", { name: run.choice.design })}
        steps={run.steps}
        position={here}
        rowOf={({ id, actor, sentence }) => ({
          id,
          actor,
          sentence,
          mark: blame?.step === id ? { wrong: true, words: t("It went wrong here.") } : undefined,
        })}
        onStep={onStep}
      />
      <div class="lane-totals stack snug">
        <RunningTotals steps={run.steps.slice(0, here)} prices={prices} />
        <Button look="text" onPress={() => downloadTrace(run)}>
          {t("Download this trace")}
        </Button>
      </div>
      <div class="lane-verdict stack snug">
        {!ended && (
          <p class="muted with-script">
            {t("The verdict comes at the last step.")}
            {gap()}
            <Button look="text" onPress={() => onStep(run.steps.length)}>
              {t("Skip to it")}
            </Button>
          </p>
        )}
        <div class={ended ? "stack" : "without-script"}>
          <RunVerdict run={run} />
        </div>
        {blame && (
          <p>
            <Button
              class="lane-jump bad"
              onPress={() => onStep(run.steps.findIndex(({ id }) => id === blame.step) + 1)}
            >
              {t("It went wrong at step {step}.", { step: blame.step })}
            </Button>
            {gap()}
            {retell(blame.reason)} <span class="muted">{run.task.why}</span>
          </p>
        )}
      </div>
    </div>
  );
}
