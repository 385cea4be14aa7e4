import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import type { ImportedStep } from "../../src/importers/traces/imported";
import { oneLine, stepId } from "../../src/importers/traces/sentence";
import { Button } from "../ui/Button";
import { Pager } from "../ui/Pager";
import type { Remark } from "./remarks";

const pageSize = 5;

interface Props {
  remarks: readonly Remark[];
  steps: readonly ImportedStep[];
  onStep(position: number): void;
}

export function RemarkList({ remarks, steps, onStep }: Props): JSX.Element {
  const [from, setFrom] = useState(0);
  if (remarks.length === 0)
    return (
      <p class="muted">{t("No repeated call, missing result, tool error or steep growth in this run.")}</p>
    );
  return (
    <>
      <ul class="stack snug viewer-remarks" aria-label={t("Findings in this run")}>
        {remarks.slice(from, from + pageSize).map(({ step, message, wrong }, index) => (
          <li key={index}>
            {step === null ? (
              <strong class="bad">{t("Overall.")}</strong>
            ) : (
              <Button class={wrong ? "lane-jump bad" : "lane-jump"} onPress={() => onStep(step)}>
                {t("Step {n}.", { n: stepId(steps[step - 1], step - 1) })}
              </Button>
            )}{" "}
            {oneLine(message, 300)}
          </li>
        ))}
      </ul>
      <Pager
        earlier={t("Earlier findings")}
        later={t("Later findings")}
        from={from}
        size={pageSize}
        total={remarks.length}
        onTurn={setFrom}
      />
    </>
  );
}
