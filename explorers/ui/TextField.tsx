import type { JSX } from "preact";
import "./text-field.css";

interface Props {
  title: string;
  value: string;
  /** With rows, it takes several lines. */
  rows?: number;
  hint?: string;
  /** For code, names and addresses, which a keyboard must not correct. */
  exact?: boolean;
  type?: "text" | "password";
  inputMode?: "url";
  onType(text: string): void;
}

/** A text box under its title. */
export function TextField({
  title,
  value,
  rows,
  hint,
  exact,
  type = "text",
  inputMode,
  onType,
}: Props): JSX.Element {
  const box = {
    value,
    inputMode,
    placeholder: hint,
    "aria-label": title,
    ...(exact && ({ spellcheck: false, autocapitalize: "off" } as const)),
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onType(currentTarget.value),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is the control
    <label class="text-field">
      <span>{title}</span>
      {rows ? <textarea rows={rows} {...box} /> : <input type={type} autocomplete="off" {...box} />}
    </label>
  );
}
