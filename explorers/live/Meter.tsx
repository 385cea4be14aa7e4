import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { Button } from "../ui/Button";
import { NumberField } from "../ui/form/NumberField";
import { Icon } from "../ui/Icon";
import { rich } from "../ui/rich";
import { highestCap, type Session } from "./session";
import { Waiting } from "./Waiting";

/** The calls used, the cap and the stop button, with the wait or the failure. */
export function Meter({ session }: { session: Session }): JSX.Element {
  const { name, used, cap, busy, problem } = session;
  return (
    <>
      <span class="actor" data-actor="model" data-busy={busy}>
        <Icon name="model" /> {t("Live")}
      </span>
      <strong class="one-line live-name">{name}</strong>
      <span class="live-cap">
        {rich("{used} of {cap} calls", {
          used,
          cap: (
            <NumberField
              key="cap"
              label={t("Cap on live calls")}
              value={cap}
              most={highestCap}
              whole
              onChange={(next) => session.setCap(next)}
            />
          ),
        })}
      </span>
      <Button look={busy ? "primary" : undefined} onPress={() => session.stop()}>
        {t("Stop")}
      </Button>
      {busy && <Waiting key={used} />}
      {!busy && problem && <p class="bad live-news">{retell(problem)}</p>}
    </>
  );
}
