import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { toFields } from "../trace/state";
import { ActorBadge } from "../ui/ActorBadge";
import { Button } from "../ui/Button";
import type { Prepared } from "../ui/build/declare";
import { Choices } from "../ui/Choices";
import { Explorer } from "../ui/frame/Explorer";
import { useLoaded } from "../ui/frame/use-loaded";
import { Icon } from "../ui/Icon";
import { gap } from "../ui/punctuate";
import { runTask } from "../ui/runs/load";
import { Provenance } from "../ui/runs/Provenance";
import { RunningTotals } from "../ui/runs/RunningTotals";
import { RunVerdict } from "../ui/runs/RunVerdict";
import { TaskText } from "../ui/runs/TaskText";
import { usePlayer } from "../ui/runs/use-player";
import { withFields } from "../ui/state/address";
import { useExplorerState } from "../ui/state/use-explorer-state";
import type { Race as declared } from "./build";
import "./race.css";

type Props = Prepared<typeof declared>;

/** One ticket through several designs at once. */
export default function Race({ id, caseInfo, tickets, firstRuns, overall, tracePage }: Props): JSX.Element {
  const state = useExplorerState(id);
  const task = (tickets.find(({ value }) => value === state.fields.task) ?? tickets[0])?.value ?? "";
  const choices = firstRuns.map(({ choice }) => choice);
  const loaded = useLoaded(task, () => runTask(caseInfo, task, choices));
  const runs = loaded.value ?? firstRuns;
  const last = Math.max(...runs.map(({ steps }) => steps.length));
  const [shown, setShown] = useState(Infinity);
  const [playing, setPlaying] = usePlayer(
    shown,
    last,
    (next) => setShown(next >= last ? Infinity : next),
    650,
  );
  const play = (): void => {
    setShown(1);
    setPlaying(true);
  };
  const choose = (chosen: string): void => {
    state.choose({ task: chosen });
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) play();
  };

  return (
    <Explorer
      state={state}
      class="race"
      label={t("One ticket through several designs")}
      loads={[loaded]}
      source={<Provenance caseInfo={caseInfo} models={choices.map(({ model }) => model)} />}
    >
      <div class="band stack">
        <div class="row">
          <Choices look="chips" label={t("Ticket")} options={tickets} value={task} onChoose={choose} />
          <Button push onPress={() => (playing ? setShown(Infinity) : play())}>
            <Icon name={playing ? "forward" : "play"} /> {playing ? t("Skip") : t("Replay")}
          </Button>
        </div>
        <div aria-live="polite">{runs[0] && <TaskText task={runs[0].task} />}</div>
      </div>
      <div class="race-lanes">
        {runs.map((run, lane) => {
          const design = caseInfo.designs.find(({ name }) => name === run.choice.design);
          const opening = toFields({ task: run.task.id, lanes: [run.choice], lane: 0, step: 1 });
          return (
            <div key={lane} class="band ruled stack race-lane">
              <div>
                <h2 class="heading">{design && retell(design.title)}</h2>
                <p class="muted">{design && retell(design.summary)}</p>
              </div>
              <ol class="stack snug turns">
                {run.steps.map((step, index) => (
                  <li
                    key={step.id}
                    data-waiting={index >= shown}
                    data-blamed={run.verdict?.blame?.step === step.id}
                  >
                    <ActorBadge actor={step.actor} />
                    <span>
                      {step.sentence}
                      {run.verdict?.blame?.step === step.id && (
                        <strong class="bad">
                          {gap()}
                          {t("It went wrong here.")}
                        </strong>
                      )}
                    </span>
                  </li>
                ))}
              </ol>
              <div class="inset race-verdict" data-waiting={shown < run.steps.length}>
                <RunVerdict run={run} />
              </div>
              <RunningTotals steps={run.steps.slice(0, shown)} prices={caseInfo.prices} />
              <p class="muted small">
                {overall[lane]}
                {gap()}
                <a href={tracePage + withFields("trace", opening)}>{t("Open this trace")}</a>
              </p>
            </div>
          );
        })}
      </div>
    </Explorer>
  );
}
