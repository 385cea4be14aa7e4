import type { ComponentChildren, JSX } from "preact";
import type { Prices } from "../../src/measure/cost";
import { ActorBadge } from "../shared/ActorBadge";
import { Icon } from "../shared/Icon";
import { RunningTotals } from "../shared/RunningTotals";
import { RunVerdict } from "../shared/RunVerdict";
import type { RunView } from "../shared/run-view";

interface Props {
  run: RunView;
  position: number;
  active: boolean;
  prices: Prices;
  onStep(position: number): void;
  /** The lane's design and model controls. */
  children: ComponentChildren;
}

/** One run: its controls, steps, totals and verdict. The explorer's grid places the parts. */
export function Lane({ run, position, active, prices, onStep, children }: Props): JSX.Element {
  const here = Math.min(position, run.steps.length);
  const blame = run.verdict?.blame;
  return (
    <div class="lane" data-active={active}>
      <div class="lane-head">{children}</div>
      <ol class="lane-steps" aria-label={`Steps of ${run.choice.design}`}>
        {run.steps.map((step, index) => (
          <li key={step.id}>
            <button
              type="button"
              data-actor={step.actor}
              data-ahead={index >= here}
              aria-current={index + 1 === here ? "step" : undefined}
              onClick={() => onStep(index + 1)}
            >
              <span class="lane-number">{step.id}</span>
              <ActorBadge actor={step.actor} />
              <span class="lane-sentence">{step.sentence}</span>
              {blame?.step === step.id && (
                <span class="bad lane-blame">
                  <Icon name="wrong" />
                  <span class="sr-only">It went wrong here.</span>
                </span>
              )}
            </button>
          </li>
        ))}
      </ol>
      <div class="lane-totals">
        <RunningTotals steps={run.steps.slice(0, here)} prices={prices} />
      </div>
      <div class="lane-verdict stack">
        <RunVerdict run={run} />
        {blame && (
          <p>
            <button
              type="button"
              class="lane-jump"
              onClick={() => onStep(run.steps.findIndex(({ id }) => id === blame.step) + 1)}
            >
              It went wrong at step {blame.step}.
            </button>{" "}
            {blame.reason} <span class="muted">{run.task.why}</span>
          </p>
        )}
      </div>
    </div>
  );
}
