import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import type { Violation } from "../../src/engine/plans/plan";
import { argumentNames, type Rulebook, signature } from "../../src/engine/plans/rulebook";
import type { FoundPlan } from "../../src/importers/model-reply";
import { Violations } from "../plan-checker/PlanSteps";
import { CodeEditor } from "../ui/editor/CodeEditor";
import { marksIn } from "../ui/editor/marks";
import { useLoaded } from "../ui/frame/use-loaded";

const mostListed = 50;

interface Props {
  text: string;
  onEdit(text: string): void;
  rulebook: Rulebook;
  checked: { found: FoundPlan; violations: Violation[] }[];
  /** Why the text cannot be read. */
  error: string | null;
  wanted: boolean;
}

/** A plan or a model's reply as text, with each violation marked at its place and listed below. */
export function PlanText({ text, onEdit, rulebook, checked, error, wanted }: Props): JSX.Element {
  const reader = useLoaded(null, () => import("./read-draft")).value;
  const listed = useMemo(() => {
    let room = mostListed;
    return checked.map(({ found, violations }) => {
      const shown = violations.slice(0, room);
      room -= shown.length;
      return {
        shown,
        hidden: violations.length - shown.length,
        marks: reader?.marksOf(text, found, shown) ?? [],
      };
    });
  }, [checked, reader]);
  const hidden = listed.reduce((sum, each) => sum + each.hidden, 0);
  return (
    <>
      <CodeEditor
        label={t("The plan as JSON, or a model's reply")}
        text={text}
        onEdit={onEdit}
        wanted={wanted}
        language={async () => (await import("@codemirror/lang-json")).json()}
        completions={() =>
          Object.entries(rulebook.tools).flatMap(([tool, rules]) => [
            { label: tool, detail: signature("", rules) },
            ...argumentNames(rules).map((label) => ({ label })),
          ])
        }
        marks={error === null ? listed.flatMap(({ marks }) => marks) : marksIn(error)}
      />
      {error !== null && <p class="fault violation">{retell(error)}</p>}
      {listed.map(({ shown }, index) => [
        listed.length > 1 && shown.length > 0 && (
          <p key={index} class="eyebrow">
            {t("Plan {n}", { n: index + 1 })}
          </p>
        ),
        [...new Set(shown.map(({ step }) => step))].map((step) => (
          <Violations key={step} violations={shown} step={step} numbered />
        )),
      ])}
      {hidden > 0 && <p class="muted">{t("And {n} more.", { n: hidden })}</p>}
    </>
  );
}
