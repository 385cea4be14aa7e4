import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { InputError } from "../../src/engine/input-error";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { Alert } from "../ui/Alert";
import { Button } from "../ui/Button";
import type { Prepared } from "../ui/build/declare";
import { ExportCsv } from "../ui/ExportCsv";
import { FileDrop } from "../ui/FileDrop";
import { Explorer } from "../ui/frame/Explorer";
import { plainOptions, Select } from "../ui/Select";
import { useExplorerState } from "../ui/state/use-explorer-state";
import { Table } from "../ui/Table";
import type { ClassResults as declared } from "./build";
import { Missed } from "./Missed";
import { type Group, resultsOf, resultTable, scoreOf } from "./marks";
import { addFiles, type Class, type Student } from "./students";
import "./classroom.css";

const empty: Class = { students: [], left: [] };

export default function ClassResults({ id, groups }: Prepared<typeof declared>): JSX.Element {
  const state = useExplorerState(id);
  const [{ students, left }, setClass] = useState(empty);
  const [reading, setReading] = useState(0);
  const [error, setError] = useState<string | null>(null);
  // Files that are dropped while others are being read wait their turn.
  const latest = useRef(Promise.resolve(empty));
  const change = (next: (before: Class) => Class | Promise<Class>): void => {
    setReading((drops) => drops + 1);
    setError(null);
    latest.current = latest.current.then(async (before) => {
      try {
        const after = await next(before);
        setClass(after);
        return after;
      } catch (cause) {
        setError(
          cause instanceof InputError
            ? cause.message
            : t("The files could not be read: {cause}", { cause: String(cause) }),
        );
        return before;
      } finally {
        setReading((drops) => drops - 1);
      }
    });
  };
  return (
    <Explorer
      state={state}
      class="classroom"
      label={t("A class's answers")}
      source={t("The files are read in this browser, and are not uploaded or saved.")}
    >
      <div class="band stack">
        <FileDrop
          label={t("Add progress files")}
          onFiles={(files) => change((before) => addFiles(before, files))}
        >
          {t("Or drop them here, one by one or in a zip.")}
        </FileDrop>
        <div class="row">
          <p role="status">
            {reading > 0
              ? t("Reading…")
              : students.length > 0 &&
                t("{n, plural, one {# student} other {# students}}.", { n: students.length })}
          </p>
          {students.length + left.length > 0 && (
            <Button look="text" push onPress={() => change(() => empty)}>
              {t("Clear")}
            </Button>
          )}
        </div>
        <Alert>{error}</Alert>
        {left.length > 0 && (
          <div role="alert">
            <strong>{t("Left out")}</strong>
            <ul class="class-left">
              {left.map((cause, index) => (
                <li key={index}>{retell(cause)}</li>
              ))}
            </ul>
          </div>
        )}
      </div>
      {students.length > 0 && <Results groups={groups} students={students} />}
    </Explorer>
  );
}

function Results({ groups, students }: { groups: Group[]; students: Student[] }): JSX.Element {
  const [lesson, setLesson] = useState("");
  const chosen = useMemo(() => groups.filter(({ title }) => lesson === "" || title === lesson), [lesson]);
  const { results, outdated } = useMemo(() => resultsOf(chosen, students), [chosen, students]);
  const scores = useMemo(
    () => students.map((student) => ({ file: student.file, ...scoreOf(chosen, student) })),
    [chosen, students],
  );
  const missed = results.filter((result) => result.missed > 0);
  const total = chosen.reduce((sum, { asked }) => sum + asked.length, 0);
  return (
    <>
      <div class="band stack">
        <div class="row">
          <Select
            label={t("Lesson")}
            options={[{ value: "", title: t("all") }, ...plainOptions(groups.map(({ title }) => title))]}
            value={lesson}
            onChoose={setLesson}
          />
          <ExportCsv
            name="class-answers.csv"
            rows={() => resultTable(results)}
            disabled={results.length === 0}
          >
            {t("Export as CSV")}
          </ExportCsv>
        </div>
        <p aria-live="polite">
          {t(
            "The class has answered {answered} of {total, plural, one {# question or exercise} other {# questions and exercises}}, and someone missed {missed} of those.",
            { answered: results.length, total, missed: missed.length },
          )}
          {outdated > 0 &&
            ` ${t("{n, plural, one {# answer is} other {# answers are}} left out, because the options have since been reworded.", { n: outdated })}`}
        </p>
      </div>
      {missed.length > 0 && (
        <ol aria-label={t("Most missed first")}>
          {missed.map((result) => (
            <Missed key={result.group.title + result.asked.name} result={result} />
          ))}
        </ol>
      )}
      <details class="band ruled">
        <summary>{t("Each student")}</summary>
        <Table
          caption={t("Each student's answers")}
          rows={scores}
          columns={[
            { title: t("File"), cell: ({ file }) => <span class="own-name">{file}</span> },
            { title: t("Answered"), cell: ({ answered }) => answered },
            { title: t("Got wrong"), cell: (score) => score.missed },
          ]}
        />
      </details>
    </>
  );
}
