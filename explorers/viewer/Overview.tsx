import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { findingTitles } from "../../src/importers/traces/findings";
import type { Inspection } from "../../src/importers/traces/inspection";
import { describeSequence, readSequences } from "../../src/importers/traces/sequences";
import { Button } from "../ui/Button";
import { type Picking, Shares } from "./Shares";

export function Overview({
  inspection: { runs, found, sequences },
  ...picking
}: Picking & { inspection: Inspection }): JSX.Element {
  const [shown, setShown] = useState(4);
  return (
    <div class="band ruled halves">
      <div class="stack">
        <h3 class="eyebrow">{t("Worth a look")}</h3>
        <Shares
          label={t("Findings")}
          total={runs.length}
          groups={found.map(({ kind, count, runs: where }) => ({
            key: kind,
            title: retell(findingTitles[kind]),
            detail: count > where.length ? t("({n, number} in all)", { n: count }) : undefined,
            runs: where,
            wrong: kind === "tool-error",
          }))}
          {...picking}
        />
      </div>
      <div class="stack">
        <h3 class="eyebrow">{t("Sequences of tools")}</h3>
        <Shares
          label={t("Sequences of tools")}
          total={runs.length}
          groups={sequences.slice(0, shown).map(({ tools, runs: where }, index) => ({
            key: `sequence ${index}`,
            title: describeSequence(tools),
            runs: where,
          }))}
          {...picking}
        />
        <p>
          {retell(readSequences(sequences))}{" "}
          {sequences.length > shown && (
            <Button look="text" onPress={() => setShown(shown + 20)}>
              {t("More sequences ({n, number})", { n: sequences.length - shown })}
            </Button>
          )}
        </p>
      </div>
    </div>
  );
}
