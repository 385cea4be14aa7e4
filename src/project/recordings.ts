import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../engine/input-error";
import { parseRecording, type Recording } from "../engine/recording";
import { decodeText } from "../importers/text";
import type { TaskSet } from "../measure/case";
import { inProject, namesIn, readBytes, shown } from "./files";

const largestRecordingMegabytes = 200;

export interface Shelf {
  case: string;
  set: TaskSet;
  /** For a case outside the course: its path, as it was given. */
  path?: string;
  /** The folder of recordings; by default the project's. */
  folder?: string;
}

export interface RecordingName {
  design: string;
  model: string;
  repeat: number;
}

function designFolder(shelf: Shelf, design: string): string {
  return join(
    shelf.folder ?? inProject("recordings"),
    shelf.set === "scored" ? "" : shelf.set === "dev" ? "pilots" : join("sets", shelf.set),
    shelf.case,
    design,
  );
}

/** Hosted models have names such as `org/model:tag`, which not every file system allows. */
export function recordingPath(shelf: Shelf, { design, model, repeat }: RecordingName): string {
  return join(designFolder(shelf, design), `${encodeURIComponent(model)}.r${repeat}.jsonl`);
}

export function listRecordings(shelf: Shelf, design: string): RecordingName[] {
  return namesIn(designFolder(shelf, design)).flatMap((file) => {
    const [, model, repeat] = /^(.+)\.r(\d+)\.jsonl$/.exec(file) ?? [];
    return model ? [{ design, model: decodeURIComponent(model), repeat: Number(repeat) }] : [];
  });
}

export function recordCommand(shelf: Shelf, { design, model, repeat }: RecordingName): string {
  const flags = `${repeat === 1 ? "" : ` --repeat ${repeat}`}${shelf.set === "scored" ? "" : ` --set ${shelf.set}`}`;
  return `${shelf.path ? "npx who-decides" : "npm run -s cli --"} record ${shelf.path ?? shelf.case} --design ${design} --model ${model}${flags} --base-url URL`;
}

const parsed = new Map<string, { stamp: string; recording: Recording }>();

/** A build asks for each recording many times. */
function parsedOnce(path: string): Recording {
  const { mtimeMs, size } = statSync(path);
  const stamp = `${mtimeMs} ${size}`;
  const known = parsed.get(path);
  if (known?.stamp === stamp) return known.recording;
  const bytes = readBytes(path, largestRecordingMegabytes);
  // A line torn inside a character would make the whole file pass for another encoding.
  const whole = (bytes.at(-1) ?? 0) < 0x80 ? bytes : bytes.subarray(0, bytes.lastIndexOf(0x0a) + 1);
  const recording = parseRecording(decodeText(whole), shown(path));
  parsed.set(path, { stamp, recording });
  return recording;
}

export function readRecording(shelf: Shelf, name: RecordingName): Recording {
  const path = recordingPath(shelf, name);
  if (!existsSync(path)) {
    const others = listRecordings(shelf, name.design).map(
      ({ model, repeat }) => `${model} (repeat ${repeat})`,
    );
    const known = others.length > 0 ? `Recorded: ${others.join(", ")}.\n` : "";
    throw new InputError(
      `${shown(path)}: there is no such recording.\n${known}To make it: ${recordCommand(shelf, name)}`,
    );
  }
  const recording = parsedOnce(path);
  const { design, model, repeat } = recording.header;
  if (design !== name.design || model !== name.model || repeat !== name.repeat) {
    throw new InputError(
      `${shown(path)}:1 The header says ${design}, ${model}, repeat ${repeat}, which is not what the file's name says.`,
    );
  }
  return recording;
}
