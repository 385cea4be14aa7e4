import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sideBySide, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { formatCents } from "../../src/measure/format";
import { LivePanel } from "../live/LivePanel";
import { useLive } from "../live/use-live";
import { saveAnswer, savedAnswer } from "../progress/saved";
import { Button } from "../ui/Button";
import type { Prepared } from "../ui/build/declare";
import { Choices } from "../ui/Choices";
import { Explorer } from "../ui/frame/Explorer";
import { useLoaded } from "../ui/frame/use-loaded";
import { Outcome } from "../ui/Outcome";
import { gap } from "../ui/punctuate";
import { wholeField } from "../ui/state/address";
import { useExplorerState } from "../ui/state/use-explorer-state";
import { BesideRulebook } from "./BesideRulebook";
import type { PlanChecker as declared } from "./build";
import { ExecutionRecord } from "./ExecutionRecord";
import type { LivePlan } from "./OwnRequest";
import { PlanSteps } from "./PlanSteps";
import type { PlanView } from "./view";
import "./plan-checker.css";

/** The name of the plan that the live model wrote. */
const liveName = "live-model";

/** The whole answer, for a page with no script. */
function summaryOf({ valid, shortfall, violations }: PlanView): string {
  if (!valid) return sideBySide(t("Rejected."), ...violations.map(({ message }) => retell(message)));
  return sideBySide(t("Accepted."), shortfall ? retell(shortfall) : t("It refunds the duplicate."));
}

export default function PlanChecker(props: Prepared<typeof declared>): JSX.Element | null {
  const { id, rulebook, billing } = props;
  const state = useExplorerState(id);
  const live = useLive();
  const ownCode = useLoaded(live !== null, async () => live && import("./OwnRequest"));
  const [own, setOwn] = useState<LivePlan | null>(null);
  const [guesses, setGuesses] = useState<Record<string, string | null>>({});
  const plans = own
    ? [...props.plans, { ...own, name: liveName, title: t("Live: {what}", { what: own.model }) }]
    : props.plans;
  const example = plans.find(({ name }) => name === state.fields.plan) ?? plans[0];
  if (!example) return null;

  const { name, plan, view } = example;
  const ownShown = name === liveName ? own : null;
  const answer = view.valid ? "accept" : "reject";
  const guess = name in guesses ? guesses[name] : state.awake && savedAnswer(`${id}/${name}`)?.[0];
  const ran = wholeField(state.fields.ran, [0, view.record.length], 0);
  const revealed = Boolean(guess) || ran > 0;
  const predict = (value: string | null): void => {
    if (!ownShown) saveAnswer(`${id}/${name}`, value ? { chosen: [value], correct: value === answer } : null);
    setGuesses({ ...guesses, [name]: value });
    state.replace({ plan: name });
  };
  const next = plans[plans.indexOf(example) + 1];
  const [onward, goOn] = !revealed
    ? [t("Reject it"), () => predict("reject")]
    : ran < view.record.length
      ? [t("Run step {n}", { n: ran + 1 }), () => state.replace({ plan: name, ran: String(ran + 1) })]
      : [next ? t("Next plan") : t("First plan"), () => state.replace({ plan: (next ?? plans[0])?.name })];

  return (
    <Explorer state={state} class="plan-checker" label={t("Plan checker: {id}", { id })} loads={[ownCode]}>
      <div class="band stack">
        <p class="quote">“{ownShown?.request ?? retell(billing.request)}”</p>
        <Choices
          look="chips"
          label={t("Plan")}
          options={plans.map(({ name, title }) => ({ value: name, title }))}
          value={name}
          onChoose={(chosen) => state.replace({ plan: chosen })}
        />
      </div>
      {live && ownCode.value && (
        <ownCode.value.OwnRequest
          {...{ state, live, rulebook, billing }}
          onPlan={(made) => {
            setOwn(made);
            setGuesses((old) => ({ ...old, [liveName]: null }));
            state.replace({ plan: liveName });
          }}
        />
      )}
      <BesideRulebook rulebook={rulebook}>
        <p class="eyebrow">{t("The plan")}</p>
        <PlanSteps steps={view.steps} violations={revealed ? view.violations : []} />
        <details>
          <summary class="muted">{t("As JSON")}</summary>
          <pre class="raw">{JSON.stringify(plan, null, 2)}</pre>
        </details>
      </BesideRulebook>
      <div aria-live="polite">
        {ran > 0 && (
          <ExecutionRecord record={view.record.slice(0, ran)}>
            {ran === view.record.length && (
              <strong>{t("Refunded: {amount}.", { amount: formatCents(view.refunded) })}</strong>
            )}
          </ExecutionRecord>
        )}
      </div>
      <div class="band ruled row plan-verdict with-script">
        <p role="status">
          {revealed ? (
            <>
              <Outcome good={view.valid}>{view.valid ? t("Accepted.") : t("Rejected.")}</Outcome>
              {gap()}
              {view.valid
                ? t("It breaks no rule, so it may run.")
                : t("{n, plural, one {# violation} other {# violations}}, and no tool was touched.", {
                    n: view.violations.length,
                  })}
              {gap()}
              {guess && (
                <span class="muted">
                  {guess === answer ? t("You predicted that.") : t("You predicted otherwise.")}
                </span>
              )}
            </>
          ) : (
            <strong>{t("What will the checker do?")}</strong>
          )}
        </p>
        {/* The same two buttons before and after, so that the keyboard's focus stays put. */}
        <div class="row push">
          <Button onPress={() => predict(revealed ? null : "accept")}>
            {revealed ? t("Predict again") : t("Accept it")}
          </Button>
          <Button look={revealed ? "primary" : undefined} onPress={goOn}>
            {onward}
          </Button>
        </div>
      </div>
      <details class="band ruled without-script">
        <summary>{t("The verdict on each plan")}</summary>
        {props.plans.map(({ name, title, view }) => (
          <p key={name}>
            <strong>{title}</strong> ({view.steps.map(({ tool }) => tool).join(", ")}). {summaryOf(view)}
          </p>
        ))}
      </details>
      <div class="provenance row">
        <span class="grow">
          {sideBySide(
            ownShown
              ? t("This plan is a live reply by {model}.", { model: ownShown.model })
              : t("This plan was written by the author."),
            t("The verdicts and results come from the real checker and executor."),
          )}
        </span>
        {!live && <LivePanel />}
      </div>
    </Explorer>
  );
}
