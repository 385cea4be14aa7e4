import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Scored } from "../../src/measure/evaluate";
import { BillView } from "./BillView";
import { ChartView } from "./ChartView";
import { ColumnsView } from "./ColumnsView";
import { GridView } from "./GridView";
import { PairView } from "./PairView";
import { RepeatsView } from "./RepeatsView";
import { compared, type View, type ViewProps } from "./view";

const views: Record<View, (props: ViewProps) => JSX.Element> = {
  chart: ChartView,
  columns: ColumnsView,
  grid: GridView,
  pair: PairView,
  repeats: RepeatsView,
  bill: BillView,
};

type Props = Omit<ViewProps, "entries"> & { view: View; entries: Scored[]; slice?: string };

export function Views({ view, entries, slice, ...props }: Props): JSX.Element {
  const shown = useMemo(
    () => entries.map((entry) => compared(props.caseInfo, entry, slice)),
    [entries, slice],
  );
  const Chosen = views[view];
  return <Chosen {...props} entries={shown} />;
}
