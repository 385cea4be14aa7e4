import type { JSX } from "preact";
import { type GateName, gateNames } from "../../src/cases/invoices/gates";
import { money } from "../../src/cases/invoices/money";
import { msg, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { ActorBadge } from "../ui/ActorBadge";
import { Icon } from "../ui/Icon";
import type { Passage } from "./send";

const titles: Record<GateName, string> = {
  lines: msg("The lines add up"),
  order: msg("The order is this supplier's"),
  total: msg("The total agrees with the order"),
};

function ending({ end, checks }: Passage, preview: boolean): string {
  // A gate that failed has given its reason already.
  if (end.outcome === "held")
    return t("{preview, select, true {The next send} other {The chain}} holds it for a person. {why}", {
      preview,
      why: checks.at(-1)?.passed ? retell(end.why) : "",
    });
  const values = { preview, number: end.entry.number, total: money(end.entry.total) };
  return end.outcome === "posted"
    ? t("{preview, select, true {The next send} other {The chain}} posts {number}, for {total}.", values)
    : t(
        "{preview, select, true {The next send} other {The chain}} posts nothing. The ledger has {number}.",
        values,
      );
}

interface Props {
  passage: Passage | null;
  /** Why the form cannot be read, in which case no gate runs. */
  problem: string | null;
  /** Whether this is a preview of what the button below will do. */
  preview: boolean;
}

export function Gates({ passage, problem, preview }: Props): JSX.Element {
  return (
    <div class="stack">
      <p class="row">
        <ActorBadge actor="code" />
        <span class="eyebrow">{t("The gates")}</span>
      </p>
      <div class="stack" role="status">
        <ol class="gates">
          {gateNames.map((gate, index) => {
            const check = passage?.checks.find((each) => each.gate === gate);
            return (
              <li key={gate} data-passed={check?.passed}>
                <span
                  class="tinted gate-mark"
                  data-actor={check && "code"}
                  data-bad={check?.passed === false}
                >
                  {check ? <Icon name={check.passed ? "right" : "wrong"} /> : index + 1}
                </span>
                <span>
                  <strong>{t(titles[gate])}</strong>
                  {check
                    ? t("{passed, select, true {Yes} other {No}}. {reason}", {
                        passed: check.passed,
                        reason: retell(check.message),
                      })
                    : t("Not reached.")}
                </span>
              </li>
            );
          })}
        </ol>
        {problem || !passage ? (
          <p class="inset tinted gate-end" data-bad={problem !== null}>
            {problem ?? t("The gates run once the fields are filled in.")}
          </p>
        ) : (
          <p class="inset tinted gate-end" data-actor={passage.end.outcome === "held" ? "person" : "tool"}>
            <Icon name={passage.end.outcome === "held" ? "person" : "tool"} /> {ending(passage, preview)}
          </p>
        )}
      </div>
    </div>
  );
}
