import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import { formatSeconds } from "../../src/measure/format";
import { rich } from "../ui/rich";
import { type CaseInfo, titleOf } from "../ui/runs/case-info";
import type { RunView } from "../ui/runs/run-view";
import { type Span, timelineOf } from "./timeline";
import "./timelines.css";

interface Props {
  caseInfo: CaseInfo;
  runs: readonly RunView[];
  /** The run that the detail panel describes, and its step, counting from 1. */
  active: RunView | undefined;
  position: number;
  onStep(lane: number, position: number): void;
}

/** Each run's model calls on one scale of time. It shows only when a run has branches. */
export function Timelines({ caseInfo, runs, active, position, onStep }: Props): JSX.Element | null {
  if (!runs.some(({ steps }) => steps.some(({ kind }) => kind === "parallel"))) return null;
  const timelines = runs.map(({ steps }) => timelineOf(steps));
  const longest = Math.max(1, ...timelines.map((timeline) => timeline?.ms ?? 0));
  const share = (ms: number): string => `${(100 * ms) / longest}%`;
  const bar = (run: RunView, lane: number, { id, start, ms }: Span): JSX.Element => {
    const at = run.steps.findIndex((step) => step.id === id) + 1;
    const step = run.steps[at - 1];
    const current = run === active && at === Math.min(position, run.steps.length);
    return (
      <li key={id}>
        <button type="button" aria-current={current ? "step" : undefined} onClick={() => onStep(lane, at)}>
          <span class="one-line timeline-name">
            <span class="muted">{id}</span> {step?.sentence}
          </span>
          <span class="timeline-track">
            <span style={{ marginInlineStart: share(start), width: share(ms) }} />
          </span>
          <span class="push">
            {rich("{time}<unseen>, from {start}</unseen>", {
              time: formatSeconds(ms),
              start: formatSeconds(start),
            })}
          </span>
        </button>
      </li>
    );
  };
  return (
    <div class="band ruled stack timelines">
      {runs.map((run, lane) => {
        const timeline = timelines[lane];
        const title = titleOf(caseInfo, run.choice.design);
        const time = timeline && <strong>{formatSeconds(timeline.ms)}</strong>;
        return (
          <div key={lane}>
            <p class="row snug spread">
              <span class="eyebrow">{t("Timeline: {title}", { title })}</span>
              {timeline && (
                <span>
                  {timeline.inTurnMs > timeline.ms + 1
                    ? rich("{time} side by side, or {inTurn} in turn", {
                        time,
                        inTurn: formatSeconds(timeline.inTurnMs),
                      })
                    : time}
                </span>
              )}
            </p>
            {timeline ? (
              <ol class="picks small" aria-label={t("Timeline of {title}", { title })}>
                {timeline.spans.map((span) => bar(run, lane, span))}
              </ol>
            ) : (
              <p class="muted">{t("One of its calls has no recorded time.")}</p>
            )}
          </div>
        );
      })}
      <p class="muted small">
        {t(
          "Each bar is one call's recorded time. Branches are drawn as if the server had room for all of them at once.",
        )}
      </p>
    </div>
  );
}
