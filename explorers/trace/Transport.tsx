import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../shared/Icon";

interface Props {
  position: number;
  last: number;
  playing: boolean;
  link: string;
  onMove(position: number): void;
  onPlay(): void;
}

export function Transport({ position, last, playing, link, onMove, onPlay }: Props): JSX.Element {
  const [note, setNote] = useState("");
  useEffect(() => setNote(""), [link]);
  const share = async (event: MouseEvent): Promise<void> => {
    event.preventDefault();
    history.replaceState(history.state, "", link);
    try {
      await navigator.clipboard.writeText(location.href);
      setNote("Copied.");
    } catch {
      // Plain-HTTP hosts have no clipboard.
      setNote("It is in the address bar.");
    }
  };
  return (
    <div class="row transport">
      {/* aria-disabled keeps the focus, and so the arrow keys, at either end. */}
      <button
        type="button"
        class="button"
        aria-label="Back"
        aria-disabled={position === 1}
        onClick={() => onMove(position - 1)}
      >
        <Icon name="back" />
      </button>
      <button type="button" class="button" aria-label={playing ? "Pause" : "Play"} onClick={onPlay}>
        <Icon name={playing ? "pause" : "play"} />
      </button>
      <button
        type="button"
        class="button primary"
        aria-disabled={position === last}
        onClick={() => onMove(position + 1)}
      >
        Next <Icon name="forward" />
      </button>
      <span class="transport-position">
        Step {position} of {last}
      </span>
      <span class="muted transport-keys">or use ← →</span>
      <span class="push muted" role="status">
        {note}
      </span>
      <a class="transport-link" href={link} onClick={share}>
        <Icon name="link" /> Link to this step
      </a>
    </div>
  );
}
