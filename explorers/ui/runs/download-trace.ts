import { exportRuns, type RunToExport } from "../../../src/importers/traces/export";
import { download } from "../download";

export function downloadTrace(run: RunToExport): void {
  const name = `${run.task.id}-${run.choice.design}.trace.json`;
  download(name, JSON.stringify(exportRuns([run]), null, 2), "application/json");
}
