import type { JSX } from "preact";
import type { TaskInfo } from "../../src/measure/case";
import { type Catalog, type Choice, nearestChoice } from "../shared/catalog";
import { useFragment, withFields } from "../shared/fragment";
import { LoadError } from "../shared/LoadError";
import { loadBench, runTask } from "../shared/load";
import { Provenance } from "../shared/Provenance";
import type { RunView } from "../shared/run-view";
import { useLoaded } from "../shared/use-loaded";
import { usePlayer } from "../shared/use-player";
import { Lane } from "./Lane";
import { ChoicePicker, TaskPicker } from "./Pickers";
import { StepDetail } from "./StepDetail";
import { fromFields, type TraceState, toFields } from "./state";
import { Transport } from "./Transport";
import "./trace.css";

interface Props {
  id: string;
  catalog: Catalog;
  first: TraceState;
  firstRuns: RunView[];
}

async function load(
  catalog: Catalog,
  { task, lanes }: TraceState,
  fallback: string,
): Promise<{ tasks: TaskInfo[]; runs: RunView[] }> {
  const { tasks } = await loadBench(catalog);
  return {
    tasks,
    runs: await runTask(catalog, tasks.some(({ id }) => id === task) ? task : fallback, lanes),
  };
}

export default function TraceExplorer({ id, catalog, first, firstRuns }: Props): JSX.Element | null {
  const [fields, setFields] = useFragment(id);
  const { state, exact } = fromFields(fields, first, catalog);
  const loaded = useLoaded(JSON.stringify([state.task, state.lanes]), () => load(catalog, state, first.task));
  const runs = loaded.value?.runs ?? firstRuns;
  const last = Math.max(...runs.map(({ steps }) => steps.length));
  const position = Math.min(state.step, last);
  const update = (change: Partial<TraceState>): void => setFields(toFields({ ...state, ...change }));
  const [playing, setPlaying] = usePlayer(position, last, (step) => update({ step }), 1400);
  const run = runs[state.lane] ?? runs[0];
  if (!run) return null;

  const go = (change: Partial<TraceState>): void => {
    setPlaying(false);
    update(change);
  };
  const moveTo = (step: number): void => go({ step: Math.min(Math.max(step, 1), last) });
  const choose = (index: number, choice: Choice): void =>
    go({ lanes: state.lanes.map((old, each) => (each === index ? choice : old)), lane: index, step: 1 });
  const paired = runs.length > 1;
  const togglePair = (): void => {
    const next =
      catalog.designs[
        (catalog.designs.findIndex(({ name }) => name === run.choice.design) + 1) % catalog.designs.length
      ];
    const other = nearestChoice(catalog, { ...run.choice, design: next?.name });
    go({ lanes: paired || !other ? [run.choice] : [run.choice, other], lane: 0 });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.target instanceof HTMLSelectElement || event.altKey || event.metaKey || event.ctrlKey) return;
    const step = new Map([
      ["ArrowLeft", position - 1],
      ["ArrowRight", position + 1],
      ["Home", 1],
      ["End", last],
    ]).get(event.key);
    if (step === undefined) return;
    event.preventDefault();
    moveTo(step);
  };

  return (
    <section
      id={id}
      class="explorer trace not-content"
      aria-label={`Trace explorer: ${id}`}
      tabIndex={-1}
      data-paired={paired}
      data-live={loaded.current}
      onKeyDown={onKeyDown}
    >
      <div class="band stack">
        <div class="row trace-top">
          <TaskPicker
            tasks={loaded.value?.tasks ?? [run.task]}
            task={run.task.id}
            onChoose={(task) => go({ task, step: 1 })}
          />
          <button type="button" class="button push" aria-pressed={paired} onClick={togglePair}>
            Side by side
          </button>
        </div>
        <p class="quote">“{run.task.text}”</p>
        <p class="muted">
          From {run.task.from}. The policy says: <strong class="trace-expected">{run.task.expected}</strong>.
        </p>
        {(!exact || (loaded.current && run.task.id !== state.task)) && (
          <p role="alert" class="bad">
            This link names a run that the course does not have, so another is shown.
          </p>
        )}
      </div>
      <LoadError of={loaded} />
      <div class="trace-body">
        {runs.map((each, index) => (
          <Lane
            key={index}
            run={each}
            position={position}
            active={each === run}
            prices={catalog.prices}
            onStep={(step) => go({ step, lane: index })}
          >
            <ChoicePicker
              catalog={catalog}
              choice={each.choice}
              onChoose={(choice) => choose(index, choice)}
            />
          </Lane>
        ))}
        <StepDetail catalog={catalog} run={run} position={position} live={loaded.value !== null} />
        <Transport
          position={position}
          last={last}
          playing={playing}
          link={withFields(id, toFields({ ...state, step: position }))}
          onMove={moveTo}
          onPlay={() => {
            if (!playing && position === last) update({ step: 1 });
            setPlaying(!playing);
          }}
        />
      </div>
      <Provenance catalog={catalog} models={runs.map(({ choice }) => choice.model)} />
    </section>
  );
}
