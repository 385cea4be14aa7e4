import { InputError } from "../../src/engine/input-error";
import { t } from "../../src/engine/language/messages";
import { type Answer, answersIn, refuseLarge } from "../progress/transfer";
import { readFileBytes } from "../ui/read-file";

export interface Student {
  /** The name of their file. A progress file holds no other. */
  file: string;
  answers: Map<string, Answer>;
}

export interface Class {
  students: Student[];
  /** A sentence for each file that does not count. */
  left: string[];
}

const mostStudents = 1000;
const mostZipMegabytes = 200;

/** An answer's time is exact to the millisecond, so only one browser's exports share one. */
const stampsOf = ({ answers }: Student): string[] =>
  [...answers].map(([name, { first, at }]) => `${name} ${first?.at ?? at}`);

const lastAnswered = ({ answers }: Student): number =>
  Math.max(0, ...[...answers.values()].map(({ at }) => Date.parse(at)));

/** Of two exports from one browser, the later counts. */
function enrol({ students, left }: Class, comers: readonly Student[]): Class {
  const joined = { students: [...students], left: [...left] };
  const seats = new Map(students.flatMap((student, seat) => stampsOf(student).map((each) => [each, seat])));
  for (const comer of comers) {
    const stamps = stampsOf(comer);
    const seat = stamps.map((each) => seats.get(each)).find((each) => each !== undefined);
    const seated = joined.students[seat ?? -1];
    const [kept, dropped] =
      seated && lastAnswered(seated) >= lastAnswered(comer) ? [seated, comer] : [comer, seated];
    for (const each of stamps) seats.set(each, seat ?? joined.students.length);
    joined.students[seat ?? joined.students.length] = kept;
    if (dropped)
      joined.left.push(
        t("{file}: it is a copy or an earlier export of {kept}, which counts in its place.", {
          file: dropped.file,
          kept: kept.file,
        }),
      );
  }
  if (joined.students.length > mostStudents) throw tooMany(joined.students.length);
  return joined;
}

const tooMany = (files: number): InputError =>
  new InputError(
    t("That makes {files} files, and the limit is {most}. None was added.", { files, most: mostStudents }),
  );

/** Adds progress files, or zips of them as a learning platform gives. A bad file is named, and the rest count. */
export async function addFiles(before: Class, files: readonly File[]): Promise<Class> {
  if (files.length > mostStudents) throw tooMany(files.length);
  const [{ decodeText }, { isZip, unzip }] = await Promise.all([
    import("../../src/importers/text"),
    import("../../src/importers/zip"),
  ]).catch(() => {
    throw new InputError(
      t("The code that reads files could not be loaded. Check your connection, and reload."),
    );
  });
  const [comers, left]: [Student[], string[]] = [[], [...before.left]];
  const leave = (error: unknown): void => {
    if (!(error instanceof InputError)) throw error;
    left.push(error.message);
  };
  const take = async (file: string, bytes: Uint8Array): Promise<void> => {
    refuseLarge(file, bytes.length);
    const answers = answersIn(decodeText(bytes), file);
    if (answers.size === 0) throw new InputError(t("{file}: it holds no answer.", { file }));
    comers.push({ file, answers });
  };
  const open = async (file: File): Promise<void> => {
    refuseLarge(file.name, file.size, mostZipMegabytes);
    const bytes = await readFileBytes(file);
    if (!isZip(bytes)) return take(file.name, bytes);
    // Folders, and the hidden files that macOS adds, are nobody's work.
    const parts = unzip(bytes, file.name, (name) => !/\/$|(^|\/)\./.test(name), mostZipMegabytes);
    if (parts.length === 0) throw new InputError(t("{file}: the zip holds no file.", { file: file.name }));
    if (parts.length > mostStudents) throw tooMany(parts.length);
    for (const part of parts) await take(part.name, part.bytes).catch(leave);
  };
  for (const file of files) await open(file).catch(leave);
  return enrol({ students: before.students, left }, comers);
}
