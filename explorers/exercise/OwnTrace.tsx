import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { LivePanel } from "../live/LivePanel";
import { useLive } from "../live/use-live";
import { Lane } from "../trace/Lane";
import { StepTabs } from "../trace/StepDetail";
import { Transport } from "../trace/Transport";
import { useStepping } from "../trace/use-stepping";
import { Alert } from "../ui/Alert";
import { Button } from "../ui/Button";
import { LoadError } from "../ui/frame/LoadError";
import { ListingView } from "../ui/Listing";
import type { RunView } from "../ui/runs/run-view";
import { TaskText } from "../ui/runs/TaskText";
import type { Guide } from "./guide";
import { highlight } from "./highlight";
import type { Attempt } from "./use-grading";
import { useOwnTrace } from "./use-own-trace";
import "../trace/trace.css";

interface Props {
  id: string;
  data: string;
  task: string;
  attempt: Attempt;
  guide: Guide;
}

const atLine = (line: number | undefined, words: string): string =>
  line ? t("Line {n}: {words}", { n: line, words }) : words;

/** One task in the trace explorer's own views, with the reader's line beside each step. */
export function OwnTrace({ id, data, task, attempt: { source, shared }, guide }: Props): JSX.Element {
  const tracing = useOwnTrace(data, source, task);
  const { traced, fault, by } = tracing.value ?? {};
  const live = useLive();
  const lines = useMemo(() => highlight(source), [source]);
  const [chosen, setChosen] = useState(1);
  const position = Math.min(chosen, traced?.steps.length ?? 1);
  const stepping = useStepping(position, traced?.steps.length ?? 1, setChosen);
  const root = useRef<HTMLElement>(null);
  useEffect(() => root.current?.focus(), [traced === undefined]);

  const steps = traced?.steps.map((step) => ({
    ...step,
    sentence: atLine(step.line, step.sentence),
  }));
  const run: RunView | undefined = traced &&
    steps && { ...traced, steps, choice: { design: "yours", model: null, repeat: 1 } };
  const line = traced?.steps[position - 1]?.line;
  const listing = (around: number): JSX.Element => (
    <ListingView
      listing={{
        file: t("your code"),
        lines: lines.filter(({ number }) => Math.abs(number - (line ?? 0)) <= around),
      }}
      marked={[line ?? 0, line ?? 0]}
    />
  );
  return (
    <section
      class="trace ruled"
      aria-label={t("Your run of {task}", { task })}
      data-paired="false"
      tabIndex={-1}
      ref={root}
      onKeyDown={stepping.onKeyDown}
    >
      <div class="band stack">
        {traced ? (
          <TaskText task={{ ...traced.task, translation: guide.translations[task] }} />
        ) : (
          !fault && <p class="muted">{t("Running {task}…", { task })}</p>
        )}
        <Alert>{fault && atLine(fault.line, retell(fault.message))}</Alert>
        {(by || traced?.stop.reason === "miss") && (
          <div class="row">
            {shared ? (
              <span class="muted">
                {t("Code from a link cannot use a live model until you make it your draft and run it.")}
              </span>
            ) : (
              <>
                {live && (
                  <Button
                    look="primary"
                    onPress={
                      tracing.current
                        ? () => tracing.goLive(live.start({ case: `exercise-${id}`, design: "yours" }))
                        : null
                    }
                  >
                    {t("Run this task on {model}", { model: live.name })}
                  </Button>
                )}
                <LivePanel />
                <span class="muted">{t("A live run does not count towards the goals.")}</span>
              </>
            )}
          </div>
        )}
      </div>
      {run && (
        <div class="trace-body">
          <Lane
            run={run}
            position={position}
            active
            ended
            prices={guide.prices}
            onStep={stepping.transport.onMove}
          >
            <span class="eyebrow">
              {by
                ? t("Your code on {task}, with live replies by {model}", { task, model: by })
                : t("Your code on {task}", { task })}
            </span>
          </Lane>
          <StepTabs
            title={t("Your code")}
            run={run}
            position={position}
            ended
            lead={line && listing(1)}
            source={() => listing(Infinity)}
          />
          <Transport {...stepping.transport} />
        </div>
      )}
      <LoadError of={tracing} />
    </section>
  );
}
