import type { JSX } from "preact";
import { auditFields } from "../../src/cases/receipts/audit";
import { type Label, labels } from "../../src/cases/receipts/content";
import { msg, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { ActorBadge } from "../ui/ActorBadge";
import { Outcome } from "../ui/Outcome";
import { gap } from "../ui/punctuate";
import { rich } from "../ui/rich";
import type { Sorted } from "./coverage";
import { Tray } from "./Tray";

const handlers: Record<Label, string> = {
  STANDARD: msg("Expense log"),
  FOREIGN_PER_DIEM: msg("Per diem"),
  MISSING_INFO: msg("Drafted request"),
  REVIEW: msg("A person's queue"),
};

interface Props {
  sorted: readonly Sorted[];
  open: string;
  onOpen(receipt: string): void;
}

export function Trays({ sorted, open, onOpen }: Props): JSX.Element {
  const opened = sorted.find(({ line }) => line.receipt === open) ?? sorted[0];
  return (
    <>
      <div class="band stack">
        <div class="trays">
          {labels.map((label) => (
            <Tray
              key={label}
              title={t(handlers[label])}
              actor={label === "REVIEW" ? "person" : "tool"}
              label={label}
              slips={sorted
                .filter(({ line }) => line.route === label)
                .map(({ line, erred }) => ({ id: line.receipt, erred, diverted: line.by !== "label" }))}
              open={opened?.line.receipt}
              onOpen={onOpen}
            />
          ))}
        </div>
        <p class="muted small">
          {t(
            "Press a receipt to open it. A cross marks a wrong path or a wrong payment. A dashed one was sent to a person by code, against its label.",
          )}
        </p>
      </div>
      {opened && <Opened {...opened} />}
    </>
  );
}

function Opened({ line, scan, expected, why, erred }: Sorted): JSX.Element {
  const { vendor, date, amount, currency, label, reason, stated, tokens } = auditFields(line);
  return (
    <div class="band halves opened" aria-live="polite">
      <div class="stack">
        <p class="eyebrow">{t("{receipt}, from {from}", { receipt: line.receipt, from: line.from })}</p>
        <p class="raw" lang="en">
          {scan}
        </p>
      </div>
      <div class="opened-steps">
        <ActorBadge actor="model" />
        <p>
          {rich("{label}: “{reason}”. Vendor {vendor}, date {date}, total {amount} {currency}.", {
            label: <strong>{label}</strong>,
            reason,
            vendor,
            date,
            amount,
            currency,
          })}{" "}
          <span class="muted">
            {t("Stated confidence {stated}, token probability {tokens}.", { stated, tokens })}
          </span>
        </p>
        <ActorBadge actor="tool" />
        <p>{retell(line.result)}</p>
        {erred ? <Outcome good={false}>{t("Wrong")}</Outcome> : <span class="eyebrow">{t("Policy")}</span>}
        <p>
          {t("The policy says {result}.", { result: retell(expected) })}
          {gap()}
          <span class="muted">{why}</span>
        </p>
      </div>
    </div>
  );
}
