import type { JSX, Ref } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import type { ImportedRun } from "../../src/importers/traces/imported";
import { oneLine, runTitle, sentenceOf, stepId } from "../../src/importers/traces/sentence";
import { tally } from "../../src/importers/traces/tally";
import { formatNumber, formatSeconds } from "../../src/measure/format";
import { sumKnown } from "../../src/measure/totals";
import { StepList, type StepRow } from "../trace/StepList";
import { Transport } from "../trace/Transport";
import { useStepping } from "../trace/use-stepping";
import { Outcome } from "../ui/Outcome";
import { gap, sentence } from "../ui/punctuate";
import { rich } from "../ui/rich";
import { Totals } from "../ui/Tallies";
import { ContextChart } from "./ContextChart";
import { ImportedDetail } from "./ImportedDetail";
import { RemarkList } from "./RemarkList";
import type { Remark } from "./remarks";

interface Props {
  run: ImportedRun;
  /** Both count from 1. */
  number: number;
  position: number;
  remarks: readonly Remark[];
  link: string | undefined;
  root: Ref<HTMLElement>;
  onStep(position: number): void;
  /** Also brings the step into view. */
  onJump(position: number): void;
}

function markOf(remarks: readonly Remark[]): StepRow["mark"] {
  const first = remarks.find(({ wrong }) => wrong) ?? remarks[0];
  return first && { wrong: first.wrong, words: first.message };
}

/** One run of a file, in the parts of the course's own trace explorer. */
export function RunStepper({
  run,
  number,
  position,
  remarks,
  link,
  root,
  onStep,
  onJump,
}: Props): JSX.Element {
  const { steps, verdict } = run;
  const last = steps.length;
  const { transport, onKeyDown, pause } = useStepping(position, last, onStep);
  useEffect(pause, [number]);
  const byStep = useMemo(() => {
    const all: Remark[][] = steps.map(() => []);
    for (const remark of remarks) all[(remark.step ?? 0) - 1]?.push(remark);
    return all;
  }, [steps, remarks]);
  const step = steps[position - 1];
  // A count for several calls at once is only true at the end.
  const soFar = tally([
    { ...run, steps: steps.slice(0, position), pooled: position === last ? run.pooled : [] },
  ]);
  const unknown = soFar.modelCalls > 0 && run.pooled.length > 0 && position < last;
  const tokens = unknown ? null : sumKnown([soFar.inputTokens, soFar.outputTokens]);

  return (
    <section
      ref={root}
      class="ruled"
      aria-label={t("Run {n}", { n: number })}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <div class="band stack">
        <div class="row">
          <h3 class="eyebrow">{t("Run {n}", { n: number })}</h3>
          <span class="muted small">{oneLine([run.file, run.name].filter(Boolean).join(", "), 160)}</span>
        </div>
        {run.request !== null && <p class="quote">“{runTitle(run, 240)}”</p>}
        {!step && <p class="muted">{t("The file holds no step of this run.")}</p>}
      </div>
      {step && (
        <div class="trace-body">
          <div class="lane" data-active={true}>
            <StepList
              label={t("Steps of run {n}", { n: number })}
              steps={steps}
              position={position}
              rowOf={(each, index) => ({
                id: stepId(each, index),
                actor: each.actor,
                sentence: sentenceOf(each),
                mark: markOf(byStep[index] ?? []),
              })}
              onStep={transport.onMove}
            />
            <div class="lane-totals stack snug">
              <Totals
                of={{
                  [t("calls so far")]: rich(
                    "<model>{byModel, number} model</model>, <tool>{byTool, number} tool</tool>",
                    { byModel: soFar.modelCalls, byTool: soFar.toolCalls },
                  ),
                  [t("tokens")]: formatNumber(soFar.modelCalls === 0 ? 0 : tokens),
                  [t("model time")]: formatSeconds(soFar.modelCalls === 0 ? 0 : soFar.ms),
                }}
              />
              <ContextChart steps={steps} position={position} />
            </div>
            <div class="lane-verdict stack snug">
              {verdict && (
                <p class="verdict">
                  <Outcome good={verdict.correct}>{verdict.correct ? t("Right:") : t("Wrong:")}</Outcome>
                  {gap()}
                  {sentence(retell(verdict.got))}
                </p>
              )}
              <RemarkList
                key={`${number} ${remarks.length}`}
                remarks={remarks}
                steps={steps}
                onStep={(next) => {
                  pause();
                  onJump(next);
                }}
              />
            </div>
          </div>
          <ImportedDetail
            step={step}
            id={stepId(step, position - 1)}
            run={number}
            remarks={byStep[position - 1] ?? []}
          />
          <Transport {...transport} link={link} />
        </div>
      )}
    </section>
  );
}
