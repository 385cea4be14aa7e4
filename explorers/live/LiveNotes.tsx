import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { Button } from "../ui/Button";
import type { Session } from "./session";
import type { Purpose } from "./tape";

/** Goes under live results: what the server refused or ignored, and the download. */
export function LiveNotes({ live, purpose }: { live: Session; purpose: Purpose }): JSX.Element | null {
  const tape = live.tape(purpose);
  if (tape.calls.size === 0) return null;
  return (
    <div class="stack">
      {live.notes.map((note) => (
        <p key={note}>{retell(note)}</p>
      ))}
      <p>
        <Button onPress={() => tape.download()}>{t("Download as a recording")}</Button>
      </p>
    </div>
  );
}
