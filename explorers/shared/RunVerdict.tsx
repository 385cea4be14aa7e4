import type { JSX } from "preact";
import { Outcome } from "./Outcome";
import type { RunView } from "./run-view";

export function RunVerdict({ run: { verdict, stop } }: { run: RunView }): JSX.Element {
  if (!verdict) return <p class="bad">This run has no score. {stop.message}</p>;
  return (
    <>
      <p class="verdict">
        <Outcome good={verdict.correct}>{verdict.correct ? "Right:" : "Wrong:"}</Outcome> {verdict.got}.
        {stop.reason !== "completed" && <span class="muted"> The run was stopped. {stop.message}</span>}
      </p>
      {verdict.reply && (
        <p>
          <span class="muted">The customer reads: </span>
          <q>{verdict.reply}</q>
        </p>
      )}
    </>
  );
}
