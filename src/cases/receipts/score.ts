import type { Trace } from "../../engine/trace";
import type { Score } from "../../measure/case-definition";
import type { AuditLine, Task } from "./content";

interface Filed {
  label: AuditLine["route"];
  date?: string | null;
  amount?: number | null;
  currency?: string | null;
}

/** A payment is right only with the right day, sum and currency. Other routes need only the label. */
export function describe({ label, date, amount, currency }: Filed): string {
  const pays = label === "STANDARD" || label === "FOREIGN_PER_DIEM";
  return pays ? `${label}, ${amount} ${currency} on ${date}` : label;
}

/** A run that was stopped left its receipt for a person. */
export function describeLine(line: AuditLine | null): string {
  return describe({ ...line?.read, label: line?.route ?? "REVIEW" });
}

export function score({ expected }: Task, { proposal: line }: Trace<AuditLine>): Score {
  const route = line?.route ?? "REVIEW";
  const got = describeLine(line);
  const correct = got === describe(expected);
  const automated = route !== "REVIEW";
  const mislabelled = Boolean(line?.read) && line?.read?.label !== expected.label;
  const reason = mislabelled
    ? `The label should be ${expected.label}.`
    : "The label is right, and a field is misread.";
  return {
    outcome: route,
    correct,
    got,
    blame: !correct && (mislabelled || automated) ? { step: "1", reason } : null,
    counts: {
      automated: Number(automated),
      "automated wrongly": Number(automated && !correct),
      "sent to a person": Number(!automated),
      "needless reviews": Number(!automated && !correct),
      "labelled REVIEW": Number(line?.read?.label === "REVIEW"),
      "errors stated at 0.9 or more": Number(
        automated && !correct && (line?.read?.confidence ?? 0) >= 0.9,
      ),
      "wrong labels": Number(mislabelled),
      "misread payments": Number(automated && !correct && !mislabelled),
      "refused by a handler": Number(line?.by === "handler"),
    },
  };
}
