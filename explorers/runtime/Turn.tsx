import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import type { Step } from "../../src/engine/trace";
import { ActorBadge } from "../ui/ActorBadge";
import { Button } from "../ui/Button";
import { Fields } from "../ui/Fields";
import { LoadError } from "../ui/frame/LoadError";
import { useLoaded } from "../ui/frame/use-loaded";
import { rich } from "../ui/rich";
import type { Answer } from "./play";
import type { Playing } from "./use-play";

interface Props {
  turn: Step;
  playing: Playing;
  /** The button that was pressed is about to go, and the focus needs a home. */
  onSwap(): void;
}

/** The step that waits, and the reader's ways to answer it. */
export function Turn({ turn, playing, onSwap }: Props): JSX.Element {
  const { played } = playing.shown;
  const [writing, setWriting] = useState(false);
  const swap = (to: boolean): void => {
    onSwap();
    setWriting(to);
  };
  const stuck = turn.actor === "model" || (turn.actor === "tool" && !turn.output);
  const needsForm = stuck || writing;
  const form = useLoaded(needsForm, async () => (needsForm ? import("./OwnAnswer") : null));
  const OwnAnswer = form.value?.OwnAnswer;
  if (needsForm)
    return OwnAnswer ? (
      <OwnAnswer
        step={turn}
        waiting={stuck ? played.stop.message : null}
        playing={playing}
        onClose={() => swap(false)}
      />
    ) : form.error ? (
      <LoadError of={form} />
    ) : (
      <p class="muted">{t("Loading the form…")}</p>
    );

  const choice = (answer: Answer, title: string, primary = false): JSX.Element => (
    <Button look={primary ? "primary" : undefined} onPress={() => playing.answer(answer)}>
      {title}
    </Button>
  );
  if (turn.actor !== "tool")
    return (
      <>
        <p class="row">
          <ActorBadge actor="person" /> <strong>{t("Your turn: may this write go ahead?")}</strong>
        </p>
        <Fields value={turn.input} />
        <div class="row snug">
          {choice("approve", t("Approve"))}
          {choice("refuse", t("Refuse"))}
        </div>
      </>
    );

  const writes = turn.writes;
  return (
    <>
      <p class="row">
        <ActorBadge actor="tool" />
        <strong>{rich("Your turn: answer {tool}", { tool: <code>{turn.tool}</code> })}</strong>
      </p>
      <p class="muted">
        {writes ? t("If you make this write, the tool will answer:") : t("The shop's systems say:")}
      </p>
      <Fields value={turn.output?.ok ? turn.output.value : turn.output?.error} />
      <div class="row snug">
        {choice("real", writes ? t("Make the write") : t("Send this back"), true)}
        {choice("timeout", t("Time out"))}
        {writes ? choice("lost", t("Write, then time out")) : choice("refused", t("Deny access"))}
        <Button onPress={() => swap(true)}>{t("Say something else")}</Button>
      </div>
    </>
  );
}
