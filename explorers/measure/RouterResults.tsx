import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { groupBy } from "../../src/engine/collections";
import { msg, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import type { Actor } from "../../src/engine/trace";
import { formatDuration, formatNumber } from "../../src/measure/format";
import { report } from "../../src/measure/report";
import { type Routed, resultRows } from "../../src/measure/routers/trial";
import { sumKnown } from "../../src/measure/totals";
import { Choices } from "../ui/Choices";
import { ExportCsv } from "../ui/ExportCsv";
import { gap } from "../ui/punctuate";
import { ConfusionTable } from "./ConfusionTable";
import { ModelRouters } from "./ModelRouters";
import { ReportView } from "./ReportView";
import { Threshold } from "./Threshold";
import type { Measured } from "./worker";

const axes = {
  ms: {
    title: msg("Time for a message"),
    format: (ms: number | null) => (ms === 0 ? "≈ 0" : formatDuration(ms)),
  },
  tokens: { title: msg("Tokens for a message"), format: formatNumber },
};

const actorOf = (design: string): Actor => (design === "model" || design === "cascade" ? "model" : "code");

export function RouterResults({ measured }: { measured: Measured }): JSX.Element {
  const [byModel, setByModel] = useState<Routed[]>([]);
  const [design, setDesign] = useState("classifier");
  const [measure, setMeasure] = useState<keyof typeof axes>("ms");
  const { routed, byDesign, found } = useMemo(() => {
    const routed = [...measured.routed, ...byModel];
    const found = byModel.length > 0 ? report(resultRows(routed)) : measured.report;
    return {
      routed,
      byDesign: groupBy(routed, (each) => each.design),
      found: { ...found, warnings: [...measured.warnings, ...found.warnings] },
    };
  }, [measured, byModel]);
  const meanOf = ({ design }: { design: string }): number | null => {
    const own = byDesign.get(design) ?? [];
    return sumKnown(own.map((each) => (each[measure] === null ? null : each[measure] / own.length)));
  };
  const own = byDesign.get(design) ?? [];
  const folds = measured.splits.length;
  return (
    <>
      <div class="band row spread">
        <p class="muted">
          {folds > 1
            ? t(
                "Cross-validated in {folds} folds: each message is scored by routers that did not learn from it.",
                { folds },
              )
            : t("Trained on the first file, and scored on the second.")}
          {gap()}
          {t("Times are this device's.")}
        </p>
        {byModel.length > 0 && (
          <Choices
            label={t("Cost axis")}
            options={[
              { value: "ms", title: t("Time") },
              { value: "tokens", title: t("Tokens") },
            ]}
            value={measure}
            onChoose={(value) => setMeasure(value === "tokens" ? value : "ms")}
          />
        )}
      </div>
      <ReportView
        report={found}
        axis={{ ...axes[measure], title: t(axes[measure].title) }}
        costOf={meanOf}
        actorOf={actorOf}
        titleOf={retell}
      />
      <div class="band ruled stack">
        <div class="row">
          <span class="eyebrow">{t("Look inside")}</span>
          <Choices
            label={t("Router")}
            options={[...byDesign.keys()].map((value) => ({ value, title: retell(value) }))}
            value={design}
            onChoose={setDesign}
          />
        </div>
        <div class="halves">
          <ConfusionTable routed={own} />
          <Threshold routed={own} actor={actorOf(design)} />
        </div>
      </div>
      <details class="band ruled">
        <summary>
          {folds > 1
            ? t("The keyword rules that were learnt, in the first fold")
            : t("The keyword rules that were learnt")}
        </summary>
        <dl class="fields">
          {[...groupBy(measured.rules, ({ label }) => label)].map(([label, rules]) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{rules.map(({ keyword }) => keyword).join(", ")}</dd>
            </div>
          ))}
        </dl>
      </details>
      <ModelRouters measured={measured} onRouted={setByModel} />
      <div class="band ruled row">
        <ExportCsv name="routers.csv" rows={() => resultRows(routed)}>
          {t("Export each task's result as CSV")}
        </ExportCsv>
      </div>
    </>
  );
}
