import { InputError } from "../../engine/input-error";
import { count, list } from "../../engine/words";
import { unfence } from "../model-reply";
import { placeIn } from "../place";
import type { ImportedRun, ImportedTrace } from "./imported";
import { readJsonValues, refuseLargeTrace } from "./json-values";
import { readSaved } from "./messages/conversations";
import { type Located, Records } from "./records";
import { excerpt } from "./sentence";
import { refuseOtherFiles, whyUnknown } from "./unknown";

/** Hears how much has been parsed, from 0 to 1. */
export type OnProgress = (share: number) => void;

export function valuesIn(given: string, file: string, onProgress?: OnProgress): Located[] {
  refuseLargeTrace(given.length, file);
  const text = unfence(given);
  refuseOtherFiles(text, file);
  return readJsonValues(text, file, onProgress).map(({ value, offset }) => ({
    value,
    place: () => `${file}:${placeIn(text, offset)}`,
  }));
}

export function traceOf(runs: ImportedRun[], notes: string[]): ImportedTrace {
  const [only = "mixed", ...others] = new Set(runs.map(({ format }) => format));
  return { format: others.length === 0 ? only : "mixed", runs, notes };
}

export function readValues(values: readonly Located[], file: string): ImportedTrace {
  const records = new Records(values);
  const notes: string[] = [];
  const runs = [
    ...[...records.byFormat].flatMap(([format, own]) => format.read(own, notes)),
    ...readSaved(records.saved),
  ];
  const [stray] = records.unknown;
  if (runs.length === 0) {
    const cause = notes[0] ? `The file holds no runs. ${notes[0]}` : whyUnknown(stray?.value);
    throw new InputError(`${stray?.place() ?? `${file}:1:1`} ${cause}`);
  }
  const steps = runs.flatMap((run) => run.steps);
  const roles = steps.flatMap((step) => (step.kind === "plain" ? (step.unknownRole ?? []) : []));
  if (roles.length > 0)
    notes.push(
      `Shown, but not counted as model or tool calls: ${count(roles.length, "message")} in a role that is not known (${list([...new Set(roles)].slice(0, 5).map(excerpt))}).`,
    );
  if (stray)
    notes.push(
      `Left out: ${count(records.unknown.length, "record")} in no known format, from ${stray.place()} on.`,
    );
  const trace = traceOf(runs, notes);
  // The course's own designs may rightly use no model. Elsewhere, finding none means that something was not understood.
  if (trace.format !== "who-decides" && !steps.some(({ kind }) => kind === "reply"))
    throw new InputError(
      [
        `${file}: no model call was found, in ${count(runs.length, "run")} of ${count(steps.length, "step")} in all. Export the trace with the model's replies.`,
        ...notes,
      ].join(" "),
    );
  return trace;
}

/** Reads a trace in any known format, which it tells from the content. `file` names it in messages. */
export function readTrace(text: string, file: string): ImportedTrace {
  return readValues(valuesIn(text, file), file);
}
