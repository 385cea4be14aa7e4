import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { checkRuns } from "../../src/importers/traces/broken-rules";
import type { Inspection } from "../../src/importers/traces/inspection";
import { formatNumber } from "../../src/measure/format";
import { type Fields, wholeField } from "../ui/state/address";
import { Tallies } from "../ui/Tallies";
import { Overview } from "./Overview";
import { RuleCheck } from "./RuleCheck";
import { RunList } from "./RunList";
import { RunStepper } from "./RunStepper";
import { type Remark, remarksOf } from "./remarks";
import type { Group } from "./Shares";
import type { RulebookChoice } from "./use-rulebook";

interface Props {
  name: string;
  inspection: Inspection;
  rules: RulebookChoice;
  /** `run` and `step`, which both count from 1. */
  place: Fields;
  onPlace(place: Fields): void;
  link?(place: Fields): string;
  /** A control for the file as a whole. */
  children?: ComponentChildren;
}

export function FileView({ name, inspection, rules, place, onPlace, link, children }: Props): JSX.Element {
  const { formatTitle, runs, totals, findings, notes } = inspection;
  const { rulebook } = rules;
  const report = useMemo(
    () => (rulebook && typeof rulebook !== "string" ? checkRuns(runs, rulebook) : null),
    [runs, rulebook],
  );
  const [picked, setPicked] = useState<{ group: Group; under: unknown } | null>(null);
  // A rule's runs mean nothing under another rulebook.
  const group = picked && (picked.under === null || picked.under === rulebook) ? picked.group : null;
  const remarksAt = (index: number): Remark[] =>
    remarksOf(findings[index] ?? [], report?.breaches[index] ?? []);

  const number = wholeField(place.run, [1, runs.length], 1);
  const run = runs[number - 1];
  const step = wholeField(place.step, [1, run?.steps.length || 1], 1);
  const remarks = useMemo(() => remarksAt(number - 1), [inspection, report, number]);

  const at = (run: number, step: number): Fields => ({ run: String(run), step: String(step) });
  const stepper = useRef<HTMLElement>(null);
  /** What was pressed may be a screen away from the step, so the eye and the keys are brought to it. */
  const jump = (run: number, step: number): void => {
    onPlace(at(run, step));
    requestAnimationFrame(() => {
      stepper.current?.focus({ preventScroll: true });
      stepper.current?.querySelector(".detail")?.scrollIntoView({ block: "nearest" });
    });
  };
  /** Opens a run at the step that put it in the group. */
  const show = (index: number, among: Group | null): void =>
    jump(index + 1, remarksAt(index).find(({ kind }) => kind === among?.key)?.step ?? 1);
  const pick = (next: Group, under: unknown): void => {
    // With one run there is no list to narrow, so a second press goes to the step again.
    const again = next.key === group?.key && runs.length > 1;
    setPicked(again ? null : { group: next, under });
    if (!again) show(next.runs[0] ?? 0, next);
  };

  return (
    <>
      <div class="band ruled stack viewer-file">
        <div class="row">
          <h2 class="heading">{name}</h2>
          <span class="tag">{retell(formatTitle)}</span>
          {children}
        </div>
        <Tallies
          quiet
          of={{
            [t("{n, plural, one {run} other {runs}}", { n: runs.length })]: formatNumber(runs.length),
            [t("model calls")]: formatNumber(totals.modelCalls),
            [t("tool calls")]: formatNumber(totals.toolCalls),
            [t("tokens in")]: formatNumber(totals.inputTokens),
            [t("tokens out")]: formatNumber(totals.outputTokens),
          }}
        />
        {notes.map((note) => (
          <p key={note} class="muted">
            {retell(note)}
          </p>
        ))}
      </div>
      <Overview inspection={inspection} picked={group} onPick={(next) => pick(next, null)} />
      <RuleCheck
        rules={rules}
        report={report}
        total={runs.length}
        picked={group}
        onPick={(next) => pick(next, rulebook)}
      />
      {runs.length > 1 && (
        <RunList
          runs={runs}
          group={group}
          current={number - 1}
          remarksAt={remarksAt}
          onRun={(index) => show(index, group)}
          onClear={() => setPicked(null)}
        />
      )}
      {run && (
        <RunStepper
          run={run}
          number={number}
          position={step}
          remarks={remarks}
          root={stepper}
          link={link?.(at(number, step))}
          onStep={(next) => onPlace(at(number, next))}
          onJump={(next) => jump(number, next)}
        />
      )}
    </>
  );
}
