import type { JSX } from "preact";

interface TickProps {
  on: boolean;
  onToggle(): void;
  children: string;
}

export function Tick({ on, onToggle, children }: TickProps): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" checked={on} onChange={onToggle} /> {children}
    </label>
  );
}

interface SliderProps {
  title: string;
  value: number;
  range: [number, number];
  unit?: string;
  /** What the value stands for, if it is not the number itself. */
  reads?: string;
  onSlide(value: number): void;
}

export function Slider({ title, value, range, unit = "", reads, onSlide }: SliderProps): JSX.Element {
  return (
    <label class="slider">
      <span>{title}</span>
      <input
        type="range"
        min={range[0]}
        max={range[1]}
        value={value}
        aria-label={title}
        aria-valuetext={reads}
        onInput={({ currentTarget }) => onSlide(currentTarget.valueAsNumber)}
      />
      <strong aria-hidden="true">{reads ?? `${value}${unit}`}</strong>
    </label>
  );
}
