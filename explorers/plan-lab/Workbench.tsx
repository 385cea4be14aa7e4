import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { readPlan } from "../../src/engine/plans/plan";
import type { Sandbox } from "../../src/engine/plans/sandbox";
import { BesideRulebook } from "../plan-checker/BesideRulebook";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { Outcome } from "../ui/Outcome";
import { gap } from "../ui/punctuate";
import type { Undoable } from "../ui/state/use-undoable";
import { Graph } from "./Graph";
import { PlanText } from "./PlanText";
import { RunPlan } from "./RunPlan";
import { StepsEditor } from "./StepsEditor";
import { toText } from "./sandbox-data";
import { useReadDraft } from "./use-read-draft";
import "../plan-checker/plan-checker.css";
import "./plan-lab.css";

const mostEditableSteps = 40;

interface Props {
  sandbox: Sandbox;
  draft: Undoable;
  /** The plan that "Start again" returns to. */
  first: string;
  /** The rules in force are out of date, because the reader's have a fault. */
  stale?: boolean;
  /** More buttons for the verdict's row. */
  children?: ComponentChildren;
}

/** A plan under edit, with the checker's answer to every change. The text is the one source of both views. */
export function Workbench({ sandbox, draft, first, stale, children }: Props): JSX.Element {
  const [view, setView] = useState("steps");
  const read = useReadDraft(draft.text, view === "json");
  const error = typeof read === "string" ? read : null;
  const checked = useMemo(
    () => (typeof read === "string" ? [] : read.map((found) => ({ found, ...sandbox.check(found.plan) }))),
    [read, sandbox],
  );
  const plan = checked.length === 1 ? checked[0]?.found.plan : null;
  const { steps, length } = useMemo(() => readPlan(sandbox.toCommon(plan)), [plan, sandbox]);
  const violations = checked.flatMap((each) => each.violations);
  // The form cannot show a malformed step, and editing there would drop it.
  const editable = steps.length === length && length <= mostEditableSteps;
  const valid = !stale && error === null && violations.length === 0;
  const plans = checked.length;
  const views = [
    { value: "steps", title: t("Steps") },
    { value: "json", title: "JSON" },
  ];
  const [outcome, reason] = stale
    ? [t("Not checked."), t("Mend the rules first.")]
    : error !== null
      ? [t("Unreadable."), t("This is not a plan yet.")]
      : valid
        ? [
            t("Accepted."),
            plans > 1 ? t("No violation in {plans} plans.", { plans }) : t("It breaks no rule."),
          ]
        : [
            t("Rejected."),
            t(
              "{n, plural, one {{n} violation} other {{n} violations}}{plans, plural, one {} other { in # plans}}.",
              { n: violations.length, plans },
            ),
          ];
  const graph = (
    <>
      <p class="eyebrow">{t("What depends on what")}</p>
      {editable ? (
        <Graph steps={steps} earlier={sandbox.earlier} violations={violations} />
      ) : (
        <p class="muted">{t("No graph for this plan.")}</p>
      )}
    </>
  );

  return (
    <>
      <BesideRulebook rulebook={sandbox.rulebook} notes={sandbox.notes} aside={graph}>
        <div class="row">
          <Choices label={t("View of the plan")} options={views} value={view} onChoose={setView} />
          <span class="row snug push">
            <Button onPress={draft.undo}>{t("Undo")}</Button>
            <Button onPress={draft.redo}>{t("Redo")}</Button>
            <Button onPress={draft.text === first ? null : () => draft.edit(first)}>
              {t("Start again")}
            </Button>
          </span>
        </div>
        {view === "steps" && editable ? (
          <StepsEditor
            sandbox={sandbox}
            steps={steps}
            violations={violations}
            onChange={(next, source) => draft.edit(toText(sandbox.fromCommon(next, plan)), source)}
          />
        ) : (
          <>
            {view === "steps" && (
              <p class="muted">
                {t("The form shows one well-formed plan of up to {most} steps, so here is the text.", {
                  most: mostEditableSteps,
                })}
              </p>
            )}
            <PlanText
              text={draft.text}
              rulebook={sandbox.rulebook}
              checked={checked}
              error={error}
              wanted={view === "json"}
              onEdit={(text) => {
                setView("json");
                draft.edit(text, "json");
              }}
            />
          </>
        )}
      </BesideRulebook>
      <RunPlan sandbox={sandbox} plan={plan} valid={valid && plans <= 1} actions={children}>
        <Outcome good={valid}>{outcome}</Outcome>
        {gap()}
        {reason}
      </RunPlan>
    </>
  );
}
