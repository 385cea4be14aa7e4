import type { JSX } from "preact";
import { Slider } from "./Inputs";

interface Props {
  title: string;
  values: readonly number[];
  value: number;
  format(value: number): string;
  onSlide(value: number): void;
}

/** A slider over a list of values that need not be whole or evenly spaced. */
export function StepSlider({ title, values, value, format, onSlide }: Props): JSX.Element {
  return (
    <Slider
      title={title}
      range={[0, values.length - 1]}
      value={values.indexOf(value)}
      reads={format(value)}
      onSlide={(index) => onSlide(values[index] ?? value)}
    />
  );
}
