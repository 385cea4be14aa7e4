import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { reprice } from "../../src/measure/evaluate";
import { resultTable } from "../../src/measure/report";
import type { Prepared } from "../ui/build/declare";
import { Choices } from "../ui/Choices";
import { ExportCsv } from "../ui/ExportCsv";
import { Explorer } from "../ui/frame/Explorer";
import { ShareLink } from "../ui/frame/ShareLink";
import { useLoaded } from "../ui/frame/use-loaded";
import { modelNames } from "../ui/runs/case-info";
import { Provenance } from "../ui/runs/Provenance";
import { Select } from "../ui/Select";
import { useExplorerState } from "../ui/state/use-explorer-state";
import type { CostAccuracy as declared } from "./build";
import { Guess, Guessed } from "./Guess";
import { scoreAll } from "./score";
import { isPrice, pricesFrom } from "./settings";
import { useFields } from "./use-fields";
import { allViews, Views } from "./Views";
import "./cost-accuracy.css";

/** The children are the first view as the build drew it, shown until the scores have arrived. */
type Props = Omit<Prepared<typeof declared>, "entries"> & { children?: ComponentChildren };

export default function CostAccuracy(props: Props): JSX.Element {
  const { id, views, tasks, slices, guess, children, ...shared } = props;
  const { caseInfo, assumptions } = shared;
  const state = useExplorerState(id);
  const [fields, update] = useFields(state, caseInfo.case, assumptions);
  const loaded = useLoaded(caseInfo.data, () => scoreAll(caseInfo));
  const prices = pricesFrom(fields, caseInfo.prices, modelNames(caseInfo));
  const entries = useMemo(
    () => loaded.value?.map((entry) => reprice(entry, prices)),
    [loaded.value, JSON.stringify(prices)],
  );
  const view = views.find((each) => each === fields.view) ?? views[0];
  const slice = slices.find((each) => each === fields.slice);
  const asking = guess.length > 0 && Object.keys(state.fields).length === 0;
  const repriced = Object.keys(fields).some(isPrice);

  return (
    <Explorer
      state={state}
      label={t("Comparison of designs: {id}", { id })}
      loads={[loaded]}
      data-asking={asking}
      source={<Provenance caseInfo={caseInfo} />}
    >
      {asking && (
        <Guess
          entries={guess}
          onGuess={(guessed) => {
            update({ guess: guessed });
            document.getElementById(id)?.focus();
          }}
        />
      )}
      <div class="comparison">
        <Guessed entries={guess} guessed={fields.guess} />
        <div class="band row spread">
          {views.length > 1 && (
            <Choices
              label={t("View")}
              options={views.map((value) => ({ value, title: t(allViews[value].title) }))}
              value={view}
              onChoose={(view) => update({ view })}
            />
          )}
          <Select
            label={t("Tasks")}
            options={[
              { value: "", title: t("all {n}", { n: tasks }) },
              ...slices.map((value) => ({ value, title: retell(value) })),
            ]}
            value={slice ?? ""}
            onChoose={(slice) => update({ slice: slice || undefined })}
          />
        </div>
        {/* The grid is made of links, which work before the runs have loaded. */}
        <fieldset class="ruled" disabled={!entries && view !== "grid"}>
          {entries ? <Views {...shared} {...{ view, entries, slice, fields, update }} /> : children}
        </fieldset>
        <div class="band ruled row">
          <ExportCsv
            name={`${caseInfo.case}-results.csv`}
            rows={() => resultTable(entries ?? [])}
            disabled={!entries}
          >
            {t("Export every run as CSV")}
          </ExportCsv>
          {repriced && <span class="tag">{t("at your prices")}</span>}
          <ShareLink link={state.link({ ...fields, view })}>{t("Link to this view")}</ShareLink>
        </div>
      </div>
    </Explorer>
  );
}
