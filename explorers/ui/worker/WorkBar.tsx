import type { JSX } from "preact";
import { t } from "../../../src/engine/language/messages";
import { Button } from "../Button";
import type { Working } from "./use-worker";
import "./work-bar.css";

/** A worker's progress, with a way to stop it and to start it again. */
export function WorkBar({ busy, cancelled, progress, cancel, again }: Working<unknown>): JSX.Element | null {
  if (!busy && !cancelled) return null;
  return (
    <p class="row work-bar">
      {busy && (
        <progress
          aria-label={t("Progress")}
          max={1}
          {...(progress === undefined ? {} : { value: progress })}
        />
      )}
      <Button onPress={busy ? cancel : again}>{busy ? t("Cancel") : t("Start again")}</Button>
    </p>
  );
}
