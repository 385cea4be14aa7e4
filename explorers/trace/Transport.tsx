import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import { Button } from "../ui/Button";
import { ShareLink } from "../ui/frame/ShareLink";
import { Icon } from "../ui/Icon";
import { stepsOnAPage } from "./StepList";

interface Props {
  position: number;
  last: number;
  playing: boolean;
  /** A step of the reader's own file has no address. */
  link?: string;
  onMove(position: number): void;
  onPlay(): void;
}

export function Transport({ position, last, playing, link, onMove, onPlay }: Props): JSX.Element {
  return (
    <div class="row transport">
      <Button aria-label={t("Back")} onPress={position === 1 ? null : () => onMove(position - 1)}>
        <Icon name="back" />
      </Button>
      <Button aria-label={playing ? t("Pause") : t("Play")} onPress={onPlay}>
        <Icon name={playing ? "pause" : "play"} />
      </Button>
      <Button look="primary" onPress={position === last ? null : () => onMove(position + 1)}>
        {t("Next")} <Icon name="forward" />
      </Button>
      <strong>{t("Step {n, number} of {total, number}", { n: position, total: last })}</strong>
      <span class="muted transport-keys">{t("or use ← →")}</span>
      {last > stepsOnAPage && (
        <input
          type="range"
          class="transport-slider"
          aria-label={t("Step")}
          min={1}
          max={last}
          value={position}
          onInput={({ currentTarget }) => onMove(currentTarget.valueAsNumber)}
        />
      )}
      {link !== undefined && <ShareLink link={link}>{t("Link to this step")}</ShareLink>}
    </div>
  );
}
