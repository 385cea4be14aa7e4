import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { msg, sideBySide, t } from "../../src/engine/language/messages";
import { Button } from "../ui/Button";
import type { Prepared } from "../ui/build/declare";
import { FileDrop } from "../ui/FileDrop";
import { Explorer } from "../ui/frame/Explorer";
import { fetchJson } from "../ui/frame/fetch-data";
import { useLoaded } from "../ui/frame/use-loaded";
import { useExplorerState } from "../ui/state/use-explorer-state";
import { useWorker } from "../ui/worker/use-worker";
import type { MeasureOwn as declared } from "./build";
import { Intake } from "./Intake";
import { ReportView } from "./ReportView";
import { RouterResults } from "./RouterResults";
import type { Job, News } from "./worker";
import "./measure.css";

const words = {
  messages: {
    title: msg("Measure routers on your messages"),
    choose: msg("Choose labelled messages"),
    wanted: msg("Or drop CSV, TSV, JSON or .xlsx files with a column of text and a column of labels."),
    sample: msg("Try the course's messages"),
    file: "course-messages.csv",
    origin: msg("The course's messages are model-written and model-labelled."),
  },
  results: {
    title: msg("Statistics for your results"),
    choose: msg("Choose a results table"),
    wanted: msg(
      "Or drop tables with a row for each run (task, design and correct, and optionally trial, slice and cost), or the logs of Inspect, promptfoo, lm-evaluation-harness, openai/evals or DeepEval.",
    ),
    sample: msg("Try the course's results"),
    file: "course-results.csv",
    origin: msg("The course's results are its recorded helpdesk runs."),
  },
};

const startWorker = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

export default function MeasureOwn({ id, kind, sample }: Prepared<typeof declared>): JSX.Element {
  const state = useExplorerState(id);
  const said = words[kind];
  const [own, setJob] = useState<Job | null>(null);
  const jobOf = (files: File[]): Job => ({ kind, files, tests: [], chosen: {}, testChosen: {} });
  // The reader's files are never stored, so only the sample outlasts a reload.
  const sampled = useLoaded(state.fields.sample, async () =>
    state.fields.sample ? jobOf([new File([await fetchJson<string>(sample)], said.file)]) : null,
  );
  const job = own ?? sampled.value;
  const working = useWorker<Job, News>(startWorker, job);
  const { measured, report } = working.news ?? {};
  const take = (files?: File[]): void => {
    setJob(files ? jobOf(files) : null);
    state.choose({ sample: files ? undefined : "1" });
  };
  const source = sideBySide(
    t("Your files are read in this browser, and are not uploaded or saved."),
    t(said.origin),
  );
  return (
    <Explorer state={state} label={t(said.title)} class="measure" loads={[sampled]} source={source}>
      <div class="band stack">
        <div class="halves">
          <FileDrop label={t(said.choose)} onFiles={take}>
            {t(said.wanted)}
          </FileDrop>
          {job && kind === "messages" && (
            <FileDrop
              label={t("Add a test file")}
              onFiles={(tests) => setJob({ ...job, tests, testChosen: {} })}
            >
              {t("If you keep separate messages to score on. Without them, the others are cross-validated.")}
            </FileDrop>
          )}
        </div>
        <p class="row">
          <Button onPress={() => take()}>{t(said.sample)}</Button>
          {job && job.tests.length > 0 && (
            <Button onPress={() => setJob({ ...job, tests: [] })}>{t("Remove the test file")}</Button>
          )}
        </p>
      </div>
      {job && <Intake job={job} working={working} onChange={setJob} />}
      {measured && <RouterResults measured={measured} />}
      {report && <ReportView report={report} />}
    </Explorer>
  );
}
