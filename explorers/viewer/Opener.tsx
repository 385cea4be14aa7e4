import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import type { Inspection } from "../../src/importers/traces/inspection";
import { largestTraceMegabytes } from "../../src/importers/traces/json-values";
import { Button } from "../ui/Button";
import { FileDrop } from "../ui/FileDrop";
import { TextField } from "../ui/TextField";
import { useWorker } from "../ui/worker/use-worker";
import { WorkBar } from "../ui/worker/WorkBar";
import type { Read } from "./worker";

/** A longer paste is opened without entering the box, which would take seconds to lay it out. */
const longestShown = 100_000;

const start = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** Takes files or pasted text, and reads them off the main thread. */
export function Opener({ onOpen }: { onOpen(name: string, inspection: Inspection): void }): JSX.Element {
  const [draft, setDraft] = useState("");
  const [files, setFiles] = useState<File[] | null>(null);
  const working = useWorker<File[], Read>(start, files);
  const { summary, ...batches } = working.news ?? {};
  const name = files?.length === 1 ? `${files[0]?.name}` : t("{n} files", { n: files?.length });
  const takeText = (text: string): void => setFiles([new File([text], t("Pasted text"))]);
  useEffect(() => summary && onOpen(name, { ...summary, runs: Object.values(batches).flat() }), [summary]);
  // A file that misses the drop zone would replace the page, so the whole page takes it.
  useEffect(() => {
    const catchFile = (event: DragEvent): void => {
      if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const dropped = [...event.dataTransfer.files];
      if (event.type === "drop" && dropped.length > 0) setFiles(dropped);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const)
      addEventListener(type, catchFile, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length <= longestShown) return;
    event.preventDefault();
    setDraft("");
    takeText(text);
  };

  return (
    <div class="band stack">
      <FileDrop label={t("Choose traces")} onFiles={setFiles}>
        {t(
          "Or drop them here: JSON, JSON Lines or Inspect's .eval, up to {n} MB in all. Nothing is uploaded.",
          { n: largestTraceMegabytes },
        )}
      </FileDrop>
      <details>
        <summary>{t("Paste a trace instead")}</summary>
        <div class="stack" onPaste={onPaste}>
          <TextField exact title={t("Trace text")} rows={6} value={draft} onType={setDraft} />
          <p>
            <Button onPress={() => takeText(draft)}>{t("Open the text")}</Button>
          </p>
        </div>
      </details>
      <p role="status" class={working.busy ? "muted" : "sr-only"}>
        {working.busy ? t("Reading {name}…", { name }) : summary && t("Opened {name} below.", { name })}
      </p>
      <WorkBar {...working} />
      {working.error && (
        <p role="alert" class="fault long-text">
          {retell(working.error)}
        </p>
      )}
    </div>
  );
}
