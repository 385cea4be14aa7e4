import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import type { TaskInfo } from "../../src/measure/case";
import { resumeLive } from "../live/resume";
import { PromptView } from "../trace/ModelViews";
import { TaskPicker } from "../trace/Pickers";
import { Alert } from "../ui/Alert";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { download } from "../ui/download";
import { Explorer } from "../ui/frame/Explorer";
import { ShareLink } from "../ui/frame/ShareLink";
import { gap } from "../ui/punctuate";
import { designOptions } from "../ui/runs/case-info";
import { downloadTrace } from "../ui/runs/download-trace";
import { Provenance } from "../ui/runs/Provenance";
import { TaskTranslation } from "../ui/runs/TaskText";
import { earlierWork, useExplorerState } from "../ui/state/use-explorer-state";
import { useKeptFocus } from "../ui/use-kept-focus";
import { annotatedTranscript, describeEnd, judge } from "./annotated";
import { ContextBars } from "./ContextBars";
import type { PlayedStep } from "./play";
import type { Played } from "./runtime";
import { type Notes, Transcript } from "./Transcript";
import { Turn } from "./Turn";
import { type Setup, usePlay } from "./use-play";
import "../trace/trace.css";
import "./runtime.css";

function End({ played, task }: { played: Played; task: TaskInfo }): JSX.Element {
  const { verdict, ending, stop } = played;
  return (
    <>
      <p>
        <strong>{t("The run is over.")}</strong>
        {gap()}
        {describeEnd(played)}
      </p>
      {stop.reason === "completed" && ending?.reply && (
        <p>
          <span class="muted">{t("The customer reads: ")}</span>
          <q lang="en">{ending.reply}</q>
        </p>
      )}
      {verdict && (
        <p class="verdict">
          <strong class={verdict.correct ? undefined : "bad"}>{judge(played)}</strong>{" "}
          {t("The policy says: {result}.", { result: retell(task.expected) })}
          {gap()}
          <span class="muted">{task.why}</span>
        </p>
      )}
    </>
  );
}

export default function PlayRuntime(setup: Setup): JSX.Element {
  const { id, caseInfo, tasks, choices } = setup;
  const state = useExplorerState(id);
  useEffect(resumeLive, []);
  const playing = usePlay(state, setup);
  const { loaded, undo } = playing;
  const { task, choice, played, fork } = playing.shown;
  // A note belongs to what a step did, and not to its number, so it never turns up on another branch's step.
  const noteName = ({ id, english }: PlayedStep): string =>
    `note:${caseInfo.case}:${task.id}:${choice.design}:${id}:${english}`;
  const notes: Notes = {
    on: (step) => state.work[noteName(step)] ?? earlierWork(state, noteName(step)) ?? "",
    set: (step, note) => state.keep({ [noteName(step)]: note }),
  };
  const { steps, turn } = played;
  const lastAsked = [...steps, turn].findLast((step) => step?.actor === "model");

  // An answer removes the button that gave it, so the next turn takes the focus.
  const card = useKeptFocus(`${turn?.id} ${played.stop.message}`);

  const name = `${task.id}-${choice.design}`;
  const saveTranscript = (): void => {
    const { design, model } = choice;
    const run = { task, design, model: model ?? "", origin: caseInfo.origin, played, noteOn: notes.on };
    download(`${name}.md`, annotatedTranscript(run), "text/markdown");
  };
  const saveTrace = (): void => {
    const noted = steps.map((step) => ({ ...step, note: notes.on(step) || undefined }));
    downloadTrace({ ...played, task, choice, steps: noted });
  };

  return (
    <Explorer
      state={state}
      class="runtime"
      label={t("Play the runtime: {id}", { id })}
      loads={[loaded]}
      source={<Provenance caseInfo={caseInfo} models={[choice.model]} priced={false} />}
    >
      <div class="band stack">
        <div class="row">
          <TaskPicker tasks={tasks} task={task.id} onChoose={(next) => playing.start(next, choice.design)} />
          {choices.length > 1 && (
            <Choices
              label={t("Design")}
              options={designOptions(
                caseInfo,
                choices.map(({ design }) => design),
              )}
              value={choice.design}
              onChoose={(design) => playing.start(task.id, design)}
            />
          )}
        </div>
        <p class="quote">
          <span lang="en">“{task.text}”</span>
          <TaskTranslation of={task} />
        </p>
        <Alert>
          {playing.problem &&
            t("This link cannot be played, so a new run is shown: {problem}", {
              problem: retell(playing.problem),
            })}
        </Alert>
      </div>
      <div class="band stack runtime-body">
        <div class="stack">
          <Transcript steps={steps} notes={notes} />
          <section
            class="stack runtime-turn"
            ref={card}
            tabIndex={-1}
            aria-label={turn ? t("Step {n} waits for you", { n: turn.id }) : t("The run is over")}
            data-actor={turn?.actor}
          >
            {turn ? (
              <Turn
                key={`${name} ${turn.id}`}
                turn={turn}
                playing={playing}
                onSwap={() => card.current?.focus()}
              />
            ) : (
              <End played={played} task={task} />
            )}
          </section>
          <p class="sr-only" role="status">
            {steps.at(-1)?.sentence}
          </p>
          <div class="row">
            <Button onPress={undo}>{t("Take back")}</Button>
            <Button look="text" onPress={() => playing.start(task.id, choice.design)}>
              {t("Start again")}
            </Button>
          </div>
        </div>
        <div class="stack">
          <ContextBars contexts={played.contexts} />
          <details>
            <summary>{t("The last request, with the policy")}</summary>
            <div class="stack">
              {lastAsked?.actor === "model" && <PromptView request={lastAsked.request} />}
            </div>
          </details>
        </div>
      </div>
      <div class="band row">
        <Button onPress={saveTranscript}>{t("Export the annotated transcript")}</Button>
        <Button look="text" onPress={saveTrace}>
          {t("As a trace file")}
        </Button>
        <ShareLink link={state.link({ task: task.id, design: choice.design, words: undefined, fork })}>
          {t("Link to this run")}
        </ShareLink>
      </div>
    </Explorer>
  );
}
