import type { ComponentChildren, JSX } from "preact";

interface Props {
  label: string;
  /** `name` is for a screen reader, where the title says too little. */
  options: readonly { value: string; title: ComponentChildren; name?: string }[];
  value: string;
  onChoose(value: string): void;
  look?: "segments" | "tabs" | "chips";
}

/** A row of buttons of which one is pressed. */
export function Choices({ label, options, value, onChoose, look = "segments" }: Props): JSX.Element {
  return (
    <fieldset class={`choices ${look}`}>
      <legend class="sr-only">{label}</legend>
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          aria-label={option.name}
          aria-pressed={option.value === value}
          onClick={() => onChoose(option.value)}
        >
          {option.title}
        </button>
      ))}
    </fieldset>
  );
}
