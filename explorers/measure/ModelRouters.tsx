import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { noPrices } from "../../src/measure/cost";
import type { Routed } from "../../src/measure/routers/trial";
import { LiveNotes } from "../live/LiveNotes";
import { LivePanel } from "../live/LivePanel";
import { useLive } from "../live/use-live";
import { gap } from "../ui/punctuate";
import type { Measured } from "./worker";

const purpose = { case: "own-messages", design: "router" };

interface Props {
  measured: Measured;
  onRouted(routed: Routed[]): void;
}

/** Adds a model router and a cascade, as far as the reader's cap on calls allows. */
export function ModelRouters({ measured, onRouted }: Props): JSX.Element {
  const live = useLive();
  const [state, setState] = useState<{ model: string; asked: number; stopped?: string | null }>();
  const [running, setRunning] = useState(false);
  const total = measured.splits.reduce((sum, { test }) => sum + test.length, 0);
  // Another file must not go on spending calls on this one.
  const stop = useRef<() => void>();
  useEffect(() => () => stop.current?.(), []);
  const scored = useRef(1);
  const ask = async (): Promise<void> => {
    if (!live || running) return;
    stop.current = () => live.stop();
    const model = live.name;
    setRunning(true);
    setState({ model, asked: 0 });
    const code = await import("../../src/measure/routers/model-router").catch(() => null);
    const onAnswer = ({ length }: readonly Routed[]): void => setState({ model, asked: length / 2 });
    const { routed, stopped } = code
      ? await code.tryModel(measured.splits, measured.routed, live.start(purpose), noPrices, onAnswer)
      : { routed: [], stopped: t("The router's code could not be loaded. Check your connection.") };
    stop.current = undefined;
    // A try that got less far than the last must not take its scores away.
    if (routed.length >= scored.current || !stopped) {
      scored.current = routed.length;
      onRouted(routed);
    }
    setRunning(false);
    setState({ model, asked: routed.length / 2, stopped });
  };
  return (
    <div class="band ruled stack">
      <p>
        <strong>{t("Would a model do better?")}</strong>
        {gap()}
        {t(
          "Add a model router, and a cascade that asks the model only when the classifier is unsure. This sends your messages to the address that you give, one call for each.",
        )}
      </p>
      <p class="row">
        {live && (
          <button type="button" class="button primary" aria-disabled={running} onClick={ask}>
            {state?.stopped
              ? t("Go on asking {model}", { model: live.name })
              : t("Ask {model}", { model: live.name })}
          </button>
        )}
        <LivePanel />
      </p>
      <p role="status">
        {state && (
          <>
            <span class="tag">{t("live")}</span>{" "}
            {t("{model} has answered {n} of {total, plural, one {# message} other {# messages}}.", {
              model: state.model,
              n: state.asked,
              total,
            })}
            {gap()}
            {state.stopped && retell(state.stopped)}
          </>
        )}
      </p>
      {live && <LiveNotes live={live} purpose={purpose} />}
    </div>
  );
}
