import { useRef } from "preact/hooks";
import { type Loaded, useLoaded } from "../ui/frame/use-loaded";
import type { CaseInfo, TaskTitle } from "../ui/runs/case-info";
import { runTask } from "../ui/runs/load";
import type { RunView } from "../ui/runs/run-view";
import { type ExplorerState, useExplorerState } from "../ui/state/use-explorer-state";
import { fromFields, type TraceState, toFields } from "./state";
import { type Stepping, useStepping } from "./use-stepping";

export interface TraceProps {
  id: string;
  caseInfo: CaseInfo;
  tasks: TaskTitle[];
  /** The designs on offer. */
  designs: string[];
  first: TraceState;
  firstRuns: RunView[];
}

export interface Tracing extends TraceProps {
  state: ExplorerState;
  place: TraceState;
  /** False when a link names a run that the course does not have. */
  known: boolean;
  loaded: Loaded<RunView[]>;
  runs: RunView[];
  /** The run that the detail panel describes. */
  run: RunView | undefined;
  position: number;
  /** Whether the reader has come to a run's end, or by a link that told its verdict, and so may see it. */
  ended(run: RunView): boolean;
  stepping: Stepping;
  go(change: Partial<TraceState>): void;
}

/** The reader's place in one task's recorded runs. */
export function useTrace(props: TraceProps): Tracing {
  const { id, caseInfo, tasks, first, firstRuns } = props;
  const state = useExplorerState(id);
  const linked = fromFields(state.fields, first, caseInfo);
  const found = tasks.some((task) => task.id === linked.state.task);
  const place = found ? linked.state : { ...linked.state, task: first.task };
  const loaded = useLoaded([place.task, place.lanes], () => runTask(caseInfo, place.task, place.lanes));
  const runs = loaded.value ?? firstRuns;
  const last = Math.max(...runs.map(({ steps }) => steps.length));
  const position = Math.min(place.step, last);
  const stepping = useStepping(position, last, (step) =>
    state.replace(toFields({ ...place, step }), "later"),
  );
  const seen = useRef(new Set<string>()).current;
  return {
    ...props,
    state,
    place,
    known: linked.exact && found,
    loaded,
    runs,
    run: runs[place.lane] ?? runs[0],
    position,
    ended({ task, choice, steps }) {
      const name = JSON.stringify([task.id, choice]);
      if (position >= steps.length || (state.fields.verdict && loaded.current)) seen.add(name);
      return seen.has(name);
    },
    stepping,
    go(change) {
      stepping.pause();
      state.replace(toFields({ ...place, ...change }));
    },
  };
}
