import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError } from "../../src/engine/input-error";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { Button } from "../ui/Button";
import { download } from "../ui/download";
import { FileDrop } from "../ui/FileDrop";
import type { Conversations } from "./schema";

interface Props {
  work: Conversations;
  onOpen(work: Conversations): void;
}

const mostBytes = 1024 * 1024;
/** The YAML library is large, so it loads on the first export or import. */
const format = (): Promise<typeof import("./conversation-file")> => import("./conversation-file");

export function OperationFiles({ work, onOpen }: Props): JSX.Element {
  const [told, setTold] = useState({ text: "", bad: false });
  const report = async (job: Promise<string>): Promise<void> => {
    try {
      setTold({ text: await job, bad: false });
    } catch (error) {
      const other = t("That did not work: {error}", { error: String(error) });
      setTold({ text: error instanceof InputError ? retell(error.message) : other, bad: true });
    }
  };
  const save = async (): Promise<string> => {
    download("operations.yaml", (await format()).writeConversations(work), "application/yaml");
    return t("Exported as operations.yaml.");
  };
  const open = async (file: File): Promise<string> => {
    if (file.size > mostBytes)
      throw new InputError(t("{name}: the file is over the limit of 1 MB.", { name: file.name }));
    onOpen((await format()).readConversations(new Uint8Array(await file.arrayBuffer()), file.name));
    return t("Opened {name}. Undo brings back what was here.", { name: file.name });
  };
  return (
    <div class="band stack">
      <div class="halves">
        <div class="stack">
          <p>
            <Button look="primary" onPress={() => report(save())}>
              {t("Export")}
            </Button>
          </p>
          <p class="muted">{t("All your operations, as one YAML file in the course's own format.")}</p>
        </div>
        <FileDrop label={t("Open a file")} onFile={(file) => report(open(file))}>
          {t("One that you exported. It is read in this page.")}
        </FileDrop>
      </div>
      <p role="status" class={told.bad ? "bad long-text" : "muted long-text"}>
        {told.text}
      </p>
    </div>
  );
}
