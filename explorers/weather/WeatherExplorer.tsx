import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { sideBySide, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { LiveNotes } from "../live/LiveNotes";
import { resumeLive } from "../live/resume";
import { PlanSteps } from "../plan-checker/PlanSteps";
import { ActorBadge } from "../ui/ActorBadge";
import { Button } from "../ui/Button";
import type { Prepared } from "../ui/build/declare";
import { Explorer } from "../ui/frame/Explorer";
import { ShareLink } from "../ui/frame/ShareLink";
import { useLoaded } from "../ui/frame/use-loaded";
import { Outcome } from "../ui/Outcome";
import { gap } from "../ui/punctuate";
import { TaskTranslation } from "../ui/runs/TaskText";
import { useExplorerState } from "../ui/state/use-explorer-state";
import { Totals } from "../ui/Tallies";
import type { WeatherExplorer as declared } from "./build";
import { Controls, firstPlay } from "./Controls";
import { viewRecorded } from "./run-settings";
import { fromFields, Settings, textOf, toFields } from "./settings";
import { type LiveRuns, useLiveRuns } from "./use-live-runs";
import type { ShownStep, WeatherView } from "./view";
import "../plan-checker/plan-checker.css";
import "./weather.css";

type Props = Prepared<typeof declared>;

export default function WeatherExplorer({ id, data, first, firstView, show }: Props): JSX.Element {
  const state = useExplorerState(id);
  useEffect(resumeLive, []);
  const { fields, work } = state;
  const linked = useMemo(() => fromFields(fields, first), [fields]);
  // The reader's own sentence stays out of the address until it is shared.
  const settings = fields.text === undefined ? { ...linked, text: work.text ?? first.text } : linked;
  const set = (change: object): void => {
    const next = Settings.safeParse({ ...settings, ...change }).data ?? settings;
    const typed = next.text !== settings.text;
    if (typed) state.keep({ text: next.text });
    state.replace({ ...toFields(next, first), text: typed ? undefined : fields.text }, "later");
  };
  const live = useLiveRuns(settings, data);
  const loaded = useLoaded([settings, live?.chosen && live.version], async () =>
    live?.chosen ? live.replay() : viewRecorded(settings, data),
  );
  const view = loaded.value ?? firstView;
  const playing = settings.input === "sentence" && settings.played !== null;
  const spoken = ({ id, raw }: ShownStep): boolean => raw !== null && !(playing && id === "1");
  const replayed = view.steps.some(spoken);
  // A control then paints at once, without drawing the old run's plans again.
  const steps = useMemo(
    () => view.steps.map((step) => <Step key={step.id} step={step} live={live?.chosen && spoken(step)} />),
    [view, live?.chosen, playing],
  );
  const replies = live?.chosen
    ? t("The model's replies are live, by {model}, and are not scored. A link does not carry them.", {
        model: live.name,
      })
    : t("The model's replies are real, by {model}, recorded on {date}.", {
        model: settings.model,
        date: retell(data.models[settings.model] ?? ""),
      });
  const counters = {
    [t("model calls")]: view.modelCalls,
    [t("reads")]: view.reads,
    [t("attempts")]: view.attempts,
    [t("accepted plans")]: view.plans,
    [t("results kept")]: view.kept,
    [t("request settled by")]: t("{who, select, you {you} form {form} model {model} other {nobody}}", {
      who: view.decidedBy === "model" && playing ? "you" : view.decidedBy,
    }),
  };

  return (
    <Explorer state={state} class="weather" label={t("Weather explorer: {id}", { id })} loads={[loaded]}>
      <div class="plan-columns">
        <Controls settings={settings} data={data} show={show} live={live} set={set} />
        <div class="band stack">
          {settings.input === "sentence" && (
            <p class="quote">
              <span lang="en">“{textOf(settings, data)}”</span>
              <TaskTranslation of={data.sentences.find(({ id }) => id === settings.sentence) ?? {}} />
            </p>
          )}
          <div class="boxed weather-answer" role="status">
            {view.answer !== null ? (
              <p lang={settings.language}>{view.answer}</p>
            ) : settings.input === "sentence" && textOf(settings, data) === "" ? (
              <p class="muted">{t("Type a sentence.")}</p>
            ) : view.missed ? (
              <Gap view={view} live={live} set={set} />
            ) : (
              <p class="verdict">
                <Outcome good={false}>{t("No answer.")}</Outcome>
                {gap()}
                {retell(view.message)}
              </p>
            )}
          </div>
          <Totals of={counters} />
          <ol class="ruled stack snug turns weather-steps" aria-label={t("Steps")}>
            {steps}
          </ol>
          {live?.chosen && replayed && <LiveNotes live={live.source} purpose={live.purpose} />}
        </div>
      </div>
      <div class="provenance row">
        <span>
          {sideBySide(
            t("The weather is invented."),
            replayed ? replies : "",
            playing ? t("The router's decision is yours.") : "",
            t("The code runs in this page."),
          )}
        </span>
        <ShareLink link={state.link({ ...toFields(settings, first), input: JSON.stringify(settings.input) })}>
          {t("Share this run")}
        </ShareLink>
      </div>
    </Explorer>
  );
}

interface GapProps {
  view: WeatherView;
  live: LiveRuns | null;
  set(change: Partial<Settings>): void;
}

/** The run has left its recordings. No reply is invented: someone else has to speak. */
function Gap({ view: { missed, message }, live, set }: GapProps): JSX.Element {
  const routing = missed === "route the text";
  return (
    <p class="row">
      {live?.problem ? <span class="bad">{retell(live.problem)}</span> : retell(message)}
      {live && (
        <Button look="primary" onPress={live.asking ? null : live.ask}>
          {live.asking ? t("Asking {model}…", { model: live.name }) : t("Ask {model}", { model: live.name })}
        </Button>
      )}
      <Button
        look={live ? undefined : "primary"}
        onPress={() => set(routing ? { played: firstPlay } : { steps: "code planner" })}
      >
        {routing ? t("Play the router") : t("Let code plan it")}
      </Button>
    </p>
  );
}

function Step({ step, live }: { step: ShownStep; live?: boolean }): JSX.Element {
  const { actor, failed, raw, plan } = step;
  const sentence = live ? t("Live: {what}", { what: step.sentence }) : step.sentence;
  const rejected = plan !== null && plan.violations.length > 0;
  return (
    <li>
      <ActorBadge actor={actor} />
      {raw === null && plan === null ? (
        <p class={failed ? "bad" : undefined}>{sentence}</p>
      ) : (
        <details open={rejected}>
          <summary class={rejected ? "bad" : undefined}>
            {rejected ? t("Rejects the plan.") : sentence}
          </summary>
          {plan ? <PlanSteps {...plan} /> : <pre class="raw">{raw}</pre>}
        </details>
      )}
    </li>
  );
}
