import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { entryName } from "../../src/measure/evaluate";
import { type Standing, standings } from "../../src/measure/standings";
import { ActorBadge } from "../shared/ActorBadge";
import { type Catalog, type Choice, titleOf } from "../shared/catalog";
import { useFragment, withFields } from "../shared/fragment";
import { LoadError } from "../shared/LoadError";
import { Provenance } from "../shared/Provenance";
import { useLoaded } from "../shared/use-loaded";
import { toFields } from "../trace/state";
import { Chart } from "./Chart";
import { Mark, modelsIn } from "./Mark";
import { StandingsTable } from "./StandingsTable";
import { scoreAll } from "./score";
import { WhatIf } from "./WhatIf";
import { WrongTasks } from "./WrongTasks";
import "./cost-accuracy.css";

interface Props {
  id: string;
  catalog: Catalog;
  /** The build's scores, shown until the browser has made its own. */
  firstRows: Standing[];
  slices: string[];
  /** The trace explorer that tasks open in. `page` is empty when it is on this page. */
  traces: { page: string; id: string };
}

export default function CostAccuracy({ id, catalog, firstRows, slices, traces }: Props): JSX.Element {
  const [fields, setFields] = useFragment(id);
  const loaded = useLoaded(catalog.data, () => scoreAll(catalog));
  const slice = loaded.value ? slices.find((each) => each === fields.slice) : undefined;
  const rows = useMemo(
    () => (loaded.value ? standings(loaded.value, slice) : firstRows),
    [loaded.value, slice],
  );
  const entry = loaded.value?.find((each) => entryName(each) === fields.point);
  const opened = useRef<HTMLDivElement>(null);
  const onSelect = (point: string): void => {
    setFields({ ...fields, point });
    requestAnimationFrame(() => opened.current?.scrollIntoView({ block: "nearest" }));
  };
  const linkTo = (task: string, choice: Choice, step: number): string =>
    traces.page +
    withFields(
      traces.id,
      toFields({ task, lanes: [choice], lane: 0, step }),
      traces.page ? "" : withFields(id, fields),
    );
  const shared = { catalog, rows, selected: fields.point, onSelect };

  return (
    <section
      id={id}
      class="explorer cost-accuracy not-content"
      aria-label="Cost against accuracy"
      tabIndex={-1}
      data-live={loaded.current}
    >
      <div class="band stack">
        <div class="row">
          <label class="row">
            <span class="eyebrow">Tasks</span>
            <select
              value={slice ?? ""}
              onChange={(event) => setFields({ ...fields, slice: event.currentTarget.value || undefined })}
            >
              <option value="">all {firstRows[0]?.tasks}</option>
              {slices.map((each) => (
                <option key={each} value={each}>
                  {each}
                </option>
              ))}
            </select>
          </label>
          <p class="row push chart-legend">
            {modelsIn(catalog).map((model) => (
              <span key={model}>
                <Mark catalog={catalog} model={model} /> {model ?? "no model"}
              </span>
            ))}
          </p>
        </div>
        <Chart size="wide" {...shared} />
        <Chart size="narrow" {...shared} />
        <p class="muted chart-note">
          Bars are 95% intervals. Filled points, on the dashed line, are the frontier. Colour shows who picks
          the path:{" "}
          {[...new Set(catalog.designs.map(({ lead }) => lead))].map((lead) => (
            <span key={lead}>
              <ActorBadge actor={lead} />{" "}
            </span>
          ))}
        </p>
      </div>
      <LoadError of={loaded} />
      <div class="band ruled stack" ref={opened}>
        {entry ? (
          <WrongTasks
            key={fields.point}
            entry={entry}
            title={titleOf(catalog, entry.design)}
            slice={slice}
            linkTo={linkTo}
          />
        ) : (
          <p class="muted">
            {fields.point && !loaded.value
              ? "Replaying the runs…"
              : "Choose a point, or a row below, to see the tasks that it got wrong."}
          </p>
        )}
      </div>
      <StandingsTable {...shared} />
      <WhatIf catalog={catalog} rows={rows} fields={fields} onChange={setFields} />
      <Provenance catalog={catalog} models={modelsIn(catalog)} />
    </section>
  );
}
