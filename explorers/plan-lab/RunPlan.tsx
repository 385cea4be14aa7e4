import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import type { PlanRun, Sandbox } from "../../src/engine/plans/sandbox";
import { ExecutionRecord } from "../plan-checker/ExecutionRecord";
import { Button } from "../ui/Button";
import { Outcome } from "../ui/Outcome";
import { gap } from "../ui/punctuate";

interface Props {
  sandbox: Sandbox;
  plan: unknown;
  valid: boolean;
  actions: ComponentChildren;
  /** The checker's verdict. */
  children: ComponentChildren;
}

/** Runs an accepted plan a step at a time. An edit clears the record, which belonged to the old plan. */
export function RunPlan({ sandbox, plan, valid, actions, children }: Props): JSX.Element {
  const [last, setLast] = useState<(PlanRun & { plan: unknown; ran: number }) | null>(null);
  const run = last?.plan === plan ? last : null;
  const finished = run !== null && run.ran >= run.record.length;
  const advance = async (): Promise<void> => {
    if (!sandbox.run) return;
    setLast(run && !finished ? { ...run, ran: run.ran + 1 } : { ...(await sandbox.run(plan)), plan, ran: 1 });
  };
  const bar = useRef<HTMLDivElement>(null);
  // The record grows above the button, so the newest result and the next press are in view together.
  useLayoutEffect(() => {
    if (last) bar.current?.scrollIntoView({ block: "nearest" });
  }, [last]);
  return (
    <>
      <div aria-live="polite">
        {run && (
          <ExecutionRecord record={run.record.slice(0, run.ran)} inCode={sandbox.inCode}>
            {finished && (
              <p class="verdict">
                <Outcome good={!run.shortfall}>{run.shortfall ? t("Not done.") : t("Done.")}</Outcome>
                {gap()}
                {run.shortfall && retell(run.shortfall)}
              </p>
            )}
          </ExecutionRecord>
        )}
      </div>
      <div class="band ruled row plan-verdict" ref={bar}>
        <p role="status">{children}</p>
        <div class="row push">
          {sandbox.run && (
            <Button look={actions ? undefined : "primary"} onPress={valid ? advance : null}>
              {finished ? t("Run again") : t("Run step {n}", { n: (run?.ran ?? 0) + 1 })}
            </Button>
          )}
          {actions}
        </div>
      </div>
    </>
  );
}
