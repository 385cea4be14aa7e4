import type { ComponentProps } from "preact";
import { usePlayer } from "../ui/runs/use-player";
import type { Transport } from "./Transport";

export interface Stepping {
  transport: ComponentProps<typeof Transport>;
  onKeyDown(event: KeyboardEvent): void;
  pause(): void;
}

/** Moves through steps 1 to `last` by button, by key and by playing. */
export function useStepping(position: number, last: number, show: (position: number) => void): Stepping {
  const [playing, setPlaying] = usePlayer(position, last, show, 1400);
  const onMove = (step: number): void => {
    setPlaying(false);
    show(Math.min(Math.max(step, 1), last));
  };
  const onPlay = (): void => {
    if (!playing && position === last) show(1);
    setPlaying(!playing);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const inForm = event.target instanceof Element && event.target.closest("select, input, textarea, form");
    if (inForm || event.altKey || event.metaKey || event.ctrlKey) return;
    const step = new Map([
      ["ArrowLeft", position - 1],
      ["ArrowRight", position + 1],
      ["Home", 1],
      ["End", last],
    ]).get(event.key);
    if (step === undefined) return;
    event.preventDefault();
    onMove(step);
  };
  return {
    transport: { position, last, playing, onMove, onPlay },
    onKeyDown,
    pause: () => setPlaying(false),
  };
}
