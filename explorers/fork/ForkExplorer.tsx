import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { listed, sideBySide, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { ownTaskId } from "../../src/measure/case";
import { LiveNotes } from "../live/LiveNotes";
import { LivePanel } from "../live/LivePanel";
import { useLive } from "../live/use-live";
import { Lane } from "../trace/Lane";
import { StepDetail } from "../trace/StepDetail";
import { toFields } from "../trace/state";
import { Transport } from "../trace/Transport";
import { useStepping } from "../trace/use-stepping";
import type { Tracing } from "../trace/use-trace";
import { Alert } from "../ui/Alert";
import { Button } from "../ui/Button";
import { Explorer } from "../ui/frame/Explorer";
import { commas } from "../ui/punctuate";
import { designOptions, titleOf } from "../ui/runs/case-info";
import { Provenance } from "../ui/runs/Provenance";
import type { RunView } from "../ui/runs/run-view";
import { TaskText } from "../ui/runs/TaskText";
import { Select } from "../ui/Select";
import { withFields } from "../ui/state/address";
import { EditorBand } from "./EditorBand";
import { forkText, unchanged, withEdit, withTakeover } from "./fork";
import { Limits } from "./Limits";
import { OwnTaskForm } from "./OwnTaskForm";
import { shareFork } from "./saved-fork";
import { type Change, useFork } from "./use-fork";

interface Props {
  trace: Tracing;
  original: RunView;
  /** Whether the reader came by a button, and not by a link or a reload. */
  pressed: boolean;
  onLeave(): void;
}

/** A run that the reader changes, beside the original. Their words go into the address only when shared. */
export function ForkExplorer({ trace, original, pressed, onLeave }: Props): JSX.Element {
  const { id, caseInfo, state, place } = trace;
  const choice = place.lanes[place.lane] ?? original.choice;
  const live = useLive();
  const [mode, setMode] = useState<"fork" | "original" | "edit">(
    pressed && state.fields.view === "fork" ? "edit" : "fork",
  );
  const show = (step: number, next = mode): void => {
    state.choose({ step: String(step) }, "later");
    setMode(next);
  };
  const { fork, problem, loaded, voice, ...changes } = useFork(trace, choice, (step) => show(step, "fork"));
  const opened = loaded.value?.opened;
  const writes = state.fields.view === "own" || fork.own !== null;
  const own = writes ? opened?.own : undefined;
  // Until the reader's own text has run, there is nothing to show for it.
  const view = writes && loaded.value?.run.task.id !== ownTaskId ? null : loaded.value;
  const run = view?.run ?? original;
  const last = Math.max(run.steps.length, writes ? 1 : original.steps.length);
  const position = Math.min(place.step, last);
  const stepping = useStepping(position, last, show);
  const current = run.steps[Math.min(position, run.steps.length) - 1];
  const waits = current !== undefined && current.id === view?.gap?.step;
  const editing = mode === "edit" || (mode === "fork" && waits);

  // Each of these follows a press on a button that then goes away.
  const focus = (selector: string): void =>
    document.getElementById(id)?.querySelector<HTMLElement>(selector)?.focus();
  useEffect(() => void (pressed && own && focus("textarea")), [!own]);
  useEffect(() => void (mode === "edit" && focus(".fork-editor")), [mode, !view]);
  const closeEditor = (): void => {
    stepping.pause();
    setMode("fork");
    focus(".trace-body");
  };
  const change = (next: Change): void => {
    changes.change(next);
    closeEditor();
  };

  const lane = (title: string, shown: RunView, notes: readonly (string | null)[]): JSX.Element => (
    <Lane
      run={shown}
      position={position}
      active={(shown === original) === (mode === "original")}
      ended
      prices={caseInfo.prices}
      onStep={(step) => {
        stepping.pause();
        show(step, shown === original ? "original" : mode === "edit" ? mode : "fork");
      }}
    >
      <strong>{title}</strong>{" "}
      <span class="muted">{commas([titleOf(caseInfo, choice.design), ...notes])}</span>
    </Lane>
  );
  const fields = toFields({ task: place.task, lanes: [choice], lane: 0, step: position });
  const spoke = view?.live ?? [];
  const standIns = spoke.flatMap((name) => caseInfo.prices.models[name]?.standIn ?? []);
  const changed = forkText(fork) !== forkText(unchanged);

  return (
    <Explorer
      state={state}
      class="trace fork"
      label={t("{label}: {text}", { label: t("Trace explorer"), text: id })}
      loads={[loaded, trace.loaded]}
      source={!writes && <Provenance caseInfo={caseInfo} models={[choice.model]} />}
      data-paired="true"
      data-own={writes}
      onKeyDown={stepping.onKeyDown}
    >
      <div class="band stack">
        <div class="row">
          <p class="eyebrow">
            {writes
              ? t("Your own {noun}", { noun: own ? retell(own.noun) : t("task") })
              : t("Fork of {task}", { task: place.task })}
          </p>
          <Button push onPress={changes.undo}>
            {t("Undo")}
          </Button>
          <Button onPress={changed ? () => change({ fork: unchanged }) : null}>{t("Reset")}</Button>
          <Button onPress={onLeave}>{t("Close")}</Button>
        </div>
        {!writes && <TaskText task={original.task} />}
        {own && (
          <OwnTaskForm
            state={state}
            own={own}
            usualFrom={original.task.from}
            linked={state.fields.fork === undefined ? null : fork.own}
            action={live ? t("Run it with {model}", { model: live.name }) : t("Run it, and play the model")}
            onRun={(task) => change({ fork: { ...unchanged, limits: fork.limits, own: task }, live: true })}
          >
            <Select
              bare
              label={t("Design")}
              options={designOptions(caseInfo, [...trace.designs, choice.design])}
              value={choice.design}
              onChoose={(design) => {
                voice.set(null);
                state.replace({ task: place.task, design, view: "own" });
              }}
            />
            {!live && <LivePanel />}
          </OwnTaskForm>
        )}
        <Alert>
          {problem &&
            t("This fork cannot be read, so the original is shown: {problem}", { problem: retell(problem) })}
        </Alert>
      </div>
      {(view || !writes) && (
        <div class="trace-body" tabIndex={-1}>
          {!writes && lane(t("Original"), original, [choice.model])}
          {view && lane(writes ? t("Your run") : t("Your fork"), run, view.marks)}
          {!editing && (
            <StepDetail
              caseInfo={caseInfo}
              run={mode === "original" ? original : run}
              position={position}
              ended
              onChange={() => setMode("edit")}
            />
          )}
          <Transport {...stepping.transport} link={withFields(id, { ...fields, fork: shareFork(fork) })} />
        </div>
      )}
      {view && editing && current && (
        <EditorBand
          step={current}
          waiting={waits ? run.stop.message : null}
          voice={voice}
          given={fork.edits.find((edit) => edit.step === current.id)?.given}
          tools={view.opened.tools ?? []}
          onEdit={(edit) => change({ fork: withEdit(fork, edit), step: edit.step })}
          onLive={() => change({ fork: withTakeover(fork, current.id), live: true })}
          onClose={closeEditor}
        />
      )}
      <Limits
        limits={view?.opened.limits?.filter(({ designs }) => designs?.includes(choice.design) ?? true) ?? []}
        changed={fork.limits}
        onChange={changes.setLimits}
      />
      <div class="provenance stack">
        <p>
          {sideBySide(
            spoke.length === 0
              ? ""
              : t("Steps marked Live are real replies by {models}, made in this browser.", {
                  models: listed(spoke),
                }),
            standIns.length === 0
              ? ""
              : t("Their dollars are “if hosted”, at the price of {models}.", { models: listed(standIns) }),
            view ? t("Steps marked Edited or Fault are yours, or came with a link.") : "",
            t(
              "What you write is kept in this browser, and goes into the address only when you ask for a link.",
            ),
          )}
        </p>
        {live && spoke.includes(live.name) && (
          <LiveNotes live={live} purpose={{ case: caseInfo.case, design: choice.design }} />
        )}
      </div>
    </Explorer>
  );
}
