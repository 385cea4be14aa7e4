import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import type { PlanStep, Violation } from "../../src/engine/plans/plan";
import { Icon } from "../ui/Icon";
import { gap } from "../ui/punctuate";
import { Call } from "./Call";

interface Props {
  steps: readonly PlanStep[];
  violations: readonly Violation[];
}

type ViolationsProps = Pick<Props, "violations"> & { step: number | null; numbered?: boolean };

export function Violations({ violations, step, numbered }: ViolationsProps): JSX.Element {
  return (
    <>
      {violations
        .filter((each) => each.step === step)
        .map(({ rule, message, mend }, index) => (
          <p key={index} class="fault violation">
            <Icon name="wrong" />
            <span>
              {numbered && step !== null && t("Step {n}: ", { n: step })}
              <code>{rule}</code> <strong>{retell(message)}</strong>
              {gap()}
              <span class="violation-mend">{retell(mend)}</span>
            </span>
          </p>
        ))}
    </>
  );
}

export function PlanSteps({ steps, violations }: Props): JSX.Element {
  return (
    <>
      <ol class="stack snug plan-steps">
        {steps.map(({ number, id, tool, args }) => (
          <li
            key={number}
            class="stack snug boxed"
            data-number={number}
            data-broken={violations.some(({ step }) => step === number)}
          >
            <p>
              {id !== null && (
                <code class="call">
                  <span class="reference">{id}</span> ={" "}
                </code>
              )}
              <Call tool={tool} args={args} />
            </p>
            <Violations violations={violations} step={number} />
          </li>
        ))}
      </ol>
      <Violations violations={violations} step={null} />
    </>
  );
}
