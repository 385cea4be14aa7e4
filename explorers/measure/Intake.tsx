import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { listed, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import type { Chosen } from "../../src/importers/tables/columns";
import { Alert } from "../ui/Alert";
import { gap } from "../ui/punctuate";
import { rich } from "../ui/rich";
import { plainOptions, Select } from "../ui/Select";
import type { Working } from "../ui/worker/use-worker";
import { WorkBar } from "../ui/worker/WorkBar";
import type { Job, News, Reading } from "./worker";

interface Props {
  job: Job;
  working: Working<News>;
  onChange(job: Job): void;
}

const roleTitle = (role: string): string =>
  t(
    "{role, select, text {text} label {label} task {task} design {design} correct {correct} trial {trial} slice {slice} cost {cost} other {{role}}}",
    { role },
  );
/** What was read, which columns were used, and how the work is going. */
export function Intake({ job, working, onChange }: Props): JSX.Element {
  const { news, error, busy, cancelled } = working;
  const reading = useKept(news?.reading, job.files);
  const testReading = useKept(news?.testReading, job.tests);
  const named = (files: File[], read?: Reading): JSX.Element => (
    <strong>{listed(read?.titles.map(retell) ?? files.map(({ name }) => name))}</strong>
  );
  const choices = (
    read: Reading | undefined,
    labelOf: (role: string) => string,
    onChoose: (choice: Chosen) => void,
  ): JSX.Element[] | undefined =>
    read?.roles.map(({ role, needed, column }) => (
      <Select
        key={labelOf(role)}
        label={labelOf(role)}
        options={[
          ...(needed && column ? [] : [{ value: "", title: needed ? t("choose a column") : t("none") }]),
          ...plainOptions(read.columns),
        ]}
        value={column}
        onChoose={(name) => onChoose({ [role]: name })}
      />
    ));
  return (
    <div class="band stack">
      <p role="status">
        {job.tests.length > 0
          ? rich("{files}, scored on {tests}.", {
              files: named(job.files, reading),
              tests: named(job.tests, testReading),
            })
          : rich("{text}.", { text: named(job.files, reading) })}
        {gap()}
        {busy ? t("Working…") : cancelled ? t("Cancelled.") : !error && t("Done.")}
      </p>
      <div class="row">
        {choices(reading, roleTitle, (choice) => onChange({ ...job, chosen: { ...job.chosen, ...choice } }))}
        {choices(
          testReading,
          (role) => t("test {role}", { role: roleTitle(role) }),
          (choice) => onChange({ ...job, testChosen: { ...job.testChosen, ...choice } }),
        )}
      </div>
      <WorkBar {...working} />
      <Alert>{error}</Alert>
    </div>
  );
}

/** The columns stay in view while the same files are read another way. */
function useKept(reading: Reading | undefined, files: File[]): Reading | undefined {
  const kept = useRef({ reading, files });
  if (reading || kept.current.files !== files) kept.current = { reading, files };
  return kept.current.reading;
}
