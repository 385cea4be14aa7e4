import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import type { Cells } from "../../src/measure/report";
import { Alert } from "./Alert";
import { download } from "./download";

interface Props {
  name: string;
  rows(): Cells[];
  disabled?: boolean;
  children: string;
}

/** The CSV writer loads on the first press. */
export function ExportCsv({ name, rows, disabled, children }: Props): JSX.Element {
  const [failed, setFailed] = useState(false);
  const save = (): Promise<void> =>
    import("../../src/importers/tables/delimited").then(
      ({ writeCsv }) => {
        setFailed(false);
        download(name, writeCsv(rows()), "text/csv");
      },
      () => setFailed(true),
    );
  return (
    <>
      <button type="button" class="button" disabled={disabled} onClick={save}>
        {children}
      </button>
      <Alert>{failed && t("The exporter could not be loaded. Check your connection.")}</Alert>
    </>
  );
}
