import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { msg } from "../../src/engine/language/messages";
import type { Scored } from "../../src/measure/evaluate";
import { BillView } from "./BillView";
import { ChartView } from "./ChartView";
import { ColumnsView } from "./ColumnsView";
import { GridView } from "./GridView";
import { PairView } from "./PairView";
import { RepeatsView } from "./RepeatsView";
import { compared, type View, type ViewProps } from "./view";

export const allViews: Record<View, { title: string; Shown(props: ViewProps): JSX.Element }> = {
  chart: { title: msg("Chart"), Shown: ChartView },
  columns: { title: msg("Columns"), Shown: ColumnsView },
  grid: { title: msg("Tasks"), Shown: GridView },
  pair: { title: msg("Head to head"), Shown: PairView },
  repeats: { title: msg("Repeats"), Shown: RepeatsView },
  bill: { title: msg("Monthly cost"), Shown: BillView },
};

type Props = Omit<ViewProps, "entries"> & { view: View; entries: Scored[]; slice?: string };

export function Views({ view, entries, slice, ...props }: Props): JSX.Element {
  const shown = useMemo(
    () => entries.map((entry) => compared(props.caseInfo, entry, slice)),
    [entries, slice],
  );
  const { Shown } = allViews[view];
  return <Shown {...props} entries={shown} />;
}
