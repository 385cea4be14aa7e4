import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { ActorBadge } from "../ui/ActorBadge";
import { Button } from "../ui/Button";
import { wholeField } from "../ui/state/address";
import type { ExplorerState } from "../ui/state/use-explorer-state";
import type { Conversation } from "./schema";
import "./conversation.css";

interface Props {
  conversation: Conversation;
  state: ExplorerState;
  /** How many beats are on show at first. */
  start?: number;
}

/** Every beat is in the HTML, and keeps its room while veiled. Only the style sheet veils, and only where scripts run. */
export function Beats({ conversation: { title, purpose, beats }, state, start = 1 }: Props): JSX.Element {
  const shown = wholeField(state.fields.beat, [1, beats.length], start);
  const show = (beat: number): void => state.choose({ beat: String(beat) });
  const list = useRef<HTMLOListElement>(null);
  const pressed = useRef(false);
  useLayoutEffect(() => {
    // The pressed button is gone, so the focus moves to what it revealed. Tab then reaches the next one.
    if (pressed.current) list.current?.querySelectorAll<HTMLElement>(".beat-body")[shown - 1]?.focus();
    pressed.current = false;
  }, [shown]);
  const whole = shown >= beats.length;
  return (
    <>
      <div class="band row spread">
        <div class="grow">
          <p class="heading">{title || t("Untitled")}</p>
          {purpose && <p class="muted">{purpose}</p>}
        </div>
        {beats.length > 1 && (
          <button type="button" class="button beats-all" onClick={() => show(whole ? 1 : beats.length)}>
            {whole ? t("Start again") : t("Show all")}
          </button>
        )}
      </div>
      <ol class="band stack beats" ref={list}>
        {beats.map(({ actor, says, note, ask }, index) => (
          <li key={index} class="stack snug beat" data-actor={actor} data-veiled={index >= shown}>
            <ActorBadge actor={actor} />
            <div class="stack layers beat-room">
              <div class="stack snug beat-body" tabIndex={-1}>
                <p class="beat-says" data-json={says.startsWith("{")}>
                  {says}
                </p>
                {note && <p class="beat-note">{note}</p>}
              </div>
              <div class="row beat-veil" data-next={index === shown}>
                {ask && <p>{ask}</p>}
                <Button
                  look="primary"
                  onPress={() => {
                    pressed.current = true;
                    show(index + 1);
                  }}
                >
                  {t("Show beat {n} of {total}", { n: index + 1, total: beats.length })}
                </Button>
              </div>
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}
