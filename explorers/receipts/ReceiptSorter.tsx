import type { JSX } from "preact";
import { signals } from "../../src/cases/receipts/threshold";
import { t } from "../../src/engine/language/messages";
import type { Prepared } from "../ui/build/declare";
import { Choices } from "../ui/Choices";
import { Explorer } from "../ui/frame/Explorer";
import { useLoaded } from "../ui/frame/use-loaded";
import { Tick } from "../ui/Inputs";
import { Provenance } from "../ui/runs/Provenance";
import { StepSlider } from "../ui/StepSlider";
import { useExplorerState } from "../ui/state/use-explorer-state";
import { Tallies } from "../ui/Tallies";
import { AuditLog } from "./AuditLog";
import type { ReceiptSorter as declared } from "./build";
import { ConfidenceChart, ErrorsChart } from "./Charts";
import { coverageOf } from "./coverage";
import { Trays } from "./Trays";
import { viewSorting } from "./view";
import "./receipts.css";

type Props = Prepared<typeof declared>;

export default function ReceiptSorter(props: Props): JSX.Element {
  const { id, caseInfo, model, show, first, percents } = props;
  const state = useExplorerState(id);
  const { fields, choose } = state;
  const settings = {
    wayOut: fields.review === undefined ? first.wayOut : fields.review !== "off",
    signal: signals.find((each) => each === fields.signal) ?? first.signal,
    percent: percents.find((each) => String(each) === fields.threshold) ?? first.percent,
  };
  const loaded = useLoaded(settings, () => viewSorting(caseInfo, model, settings));
  const view = loaded.value ?? props.firstView;
  const { sorted } = view;
  const coverage = coverageOf(sorted);
  return (
    <Explorer
      state={state}
      label={t("Sort the receipts: {id}", { id })}
      loads={[loaded]}
      source={<Provenance caseInfo={caseInfo} models={[model]} priced={false} />}
    >
      <div class="band halves">
        <div class="stack">
          <Tick on={settings.wayOut} onToggle={() => choose({ review: settings.wayOut ? "off" : "on" })}>
            {t("Offer the model REVIEW")}
          </Tick>
          {props.adjustable && (
            <>
              <Choices
                label={t("Measure of confidence")}
                options={[
                  { value: "stated", title: t("Stated") },
                  { value: "tokens", title: t("Token probability") },
                ]}
                value={settings.signal}
                onChoose={(signal) => choose({ signal })}
              />
              <StepSlider
                title={t("Threshold")}
                values={percents}
                value={settings.percent}
                format={(percent) => `${percent}%`}
                onSlide={(percent) => choose({ threshold: String(percent) }, "later")}
              />
            </>
          )}
        </div>
        <Tallies
          of={{
            [t("need no person")]: t("{n} of {total}", { n: coverage.automated, total: sorted.length }),
            [t("of those are wrong")]: String(coverage.errors),
            [t("go to a person")]: String(sorted.length - coverage.automated),
          }}
        />
      </div>
      {(show.includes("trade") || show.includes("confidence")) && (
        <div class="band halves">
          {show.includes("trade") && <ErrorsChart {...view} threshold={settings} />}
          {show.includes("confidence") && <ConfidenceChart {...view} threshold={settings} />}
        </div>
      )}
      {show.includes("trays") && (
        <Trays
          sorted={sorted}
          open={fields.receipt ?? props.receipt}
          onOpen={(receipt) => choose({ receipt })}
        />
      )}
      {show.includes("audit") && <AuditLog state={state} lines={sorted.map(({ line }) => line)} />}
    </Explorer>
  );
}
