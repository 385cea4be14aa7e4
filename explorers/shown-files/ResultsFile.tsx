import type { JSX } from "preact";
import { sideBySide, t } from "../../src/engine/language/messages";
import { ReportView } from "../measure/ReportView";
import type { Prepared } from "../ui/build/declare";
import { Explorer } from "../ui/frame/Explorer";
import { useExplorerState } from "../ui/state/use-explorer-state";
import type { ResultsFile as declared } from "./build";
import "../measure/measure.css";

export default function ResultsFile({ id, source, report }: Prepared<typeof declared>): JSX.Element {
  const state = useExplorerState(id);
  const { first = "", second = "" } = state.fields;
  return (
    <Explorer
      state={state}
      label={t("Results")}
      class="measure"
      source={sideBySide(source, t("The statistics are computed from the table's own verdicts."))}
    >
      <ReportView
        report={report}
        fixed={{ picked: [first, second], onPick: ([first, second]) => state.choose({ first, second }) }}
      />
    </Explorer>
  );
}
