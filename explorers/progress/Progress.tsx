import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { InputError } from "../../src/engine/input-error";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { Button } from "../ui/Button";
import { download } from "../ui/download";
import { FileDrop } from "../ui/FileDrop";
import { Explorer } from "../ui/frame/Explorer";
import { readFileText } from "../ui/read-file";
import { onChangeElsewhere, write } from "../ui/state/storage";
import { useExplorerState } from "../ui/state/use-explorer-state";
import { Tallies } from "../ui/Tallies";
import { ReviewQueue } from "./ReviewQueue";
import { keysOf, type LessonItems, type LessonResult, resultOf, unread } from "./results";
import { lastLesson, lastSection } from "./saved";
import { exportProgress, importProgress, refuseLarge, writeAll } from "./transfer";
import "./progress.css";

async function importFile(file: File): Promise<string> {
  refuseLarge(file.name, file.size);
  const { answers, kept } = importProgress(await readFileText(file), file.name);
  return t(
    "Imported {answers, plural, one {# answer} other {# answers}}.{kept, plural, =0 {} one { Kept # later answer or draft from this browser.} other { Kept # later answers and drafts from this browser.}}",
    { answers, kept },
  );
}

function exportFile(): string {
  const file = "who-decides-progress.json";
  download(file, exportProgress(), "application/json");
  return t("Exported as {file}.", { file });
}

export default function Progress({ id, lessons }: { id: string; lessons: LessonItems[] }): JSX.Element {
  const state = useExplorerState(id);
  const [saved, setSaved] = useState<LessonResult[] | null>(null);
  const [note, setNote] = useState({ text: "", bad: false });
  const [removed, setRemoved] = useState<Record<string, [string, unknown][] | undefined>>({});
  const [writable, setWritable] = useState(true);
  const refresh = (): void => setSaved(lessons.map(resultOf));
  useLayoutEffect(() => {
    setWritable(write("probe", true) && write("probe", null));
    refresh();
    return onChangeElsewhere("", refresh);
  }, []);
  const attempt = async (work: () => string | Promise<string>): Promise<void> => {
    try {
      setNote({ text: await work(), bad: false });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setNote({ text: t("{fault} Nothing was changed.", { fault: retell(error.message) }), bad: true });
    }
    refresh();
  };
  const resetOrUndo = (lesson: LessonItems): string => {
    const back = removed[lesson.slug];
    const before = writeAll(back ?? keysOf(lesson).map((key) => [key, null]));
    setRemoved({ ...removed, [lesson.slug]: back ? undefined : before });
    return back
      ? t("{title} is restored.", { title: lesson.title })
      : t("{title} is reset.", { title: lesson.title });
  };

  const results = saved ?? lessons.map(unread);
  const sum = (of: (result: LessonResult) => number): number =>
    results.reduce((total, each) => total + of(each), 0);
  const last = saved && lessons.find(({ slug }) => slug === lastLesson());
  return (
    <Explorer state={{ ...state, saved: writable }} class="progress" label={t("Your progress")}>
      <div class="band row spread">
        <Tallies
          of={{
            [t("Lessons finished")]: t("{n} of {total}", {
              n: sum(({ asked, answered }) => Number(asked > 0 && answered === asked)),
              total: lessons.length,
            }),
            [t("Answered")]: t("{n} of {total}", {
              n: sum(({ answered }) => answered),
              total: sum(({ asked }) => asked),
            }),
            [t("Right")]: String(sum(({ right }) => right)),
          }}
        />
        <a
          class="button primary"
          href={last ? `${last.url}#${lastSection(last.slug) ?? ""}` : lessons[0]?.url}
        >
          {last ? t("Continue") : t("Start")}
        </a>
      </div>
      <ReviewQueue results={results} onAnswer={refresh} />
      <div class="band ruled stack">
        <h2 class="eyebrow">{t("Lessons")}</h2>
        <ol class="list lesson-results">
          {results.map(({ lesson, asked, answered, right, started }) => (
            <li key={lesson.slug}>
              <a href={lesson.url}>{lesson.title}</a>
              <span class="small" aria-hidden="true">
                {"●".repeat(right)}
                <span class="bad">{"■".repeat(answered - right)}</span>
                <span class="muted">{"○".repeat(asked - answered)}</span>
              </span>
              <span class="muted">
                {started
                  ? t("{right} of {asked} right{wrong, plural, =0 {} other {, # wrong}}", {
                      right,
                      asked,
                      wrong: answered - right,
                    })
                  : t("Not started")}
              </span>
              {(started || removed[lesson.slug]) && (
                <Button look="text" onPress={() => attempt(() => resetOrUndo(lesson))}>
                  {removed[lesson.slug] ? t("Undo") : t("Reset")}
                  <span class="sr-only"> {lesson.title}</span>
                </Button>
              )}
            </li>
          ))}
        </ol>
      </div>
      <div class="band stack">
        <h2 class="eyebrow">{t("Move to another browser")}</h2>
        <p>
          <Button onPress={() => attempt(exportFile)}>{t("Export progress")}</Button>
        </p>
        <FileDrop label={t("Import progress")} onFile={(file) => attempt(() => importFile(file))}>
          {t("or drop an exported file here. It is added to what this browser has.")}
        </FileDrop>
        <p role="status" class={note.bad ? "bad" : undefined}>
          {note.text}
        </p>
      </div>
    </Explorer>
  );
}
