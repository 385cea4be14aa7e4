import type { JSX } from "preact";
import { Tick } from "../Inputs";

interface Props<Value> {
  options: readonly Value[];
  chosen: readonly Value[];
  titleOf(value: Value): string;
  onChange(chosen: Value[]): void;
}

/** A tick box for each option. The chosen ones are in the order in which they were ticked. */
export function Ticks<Value>({ options, chosen, titleOf, onChange }: Props<Value>): JSX.Element[] {
  const toggle = (value: Value): void =>
    onChange(chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value]);
  return options.map((value) => (
    <Tick key={value} on={chosen.includes(value)} onToggle={() => toggle(value)}>
      {titleOf(value)}
    </Tick>
  ));
}
