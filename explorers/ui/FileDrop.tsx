import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import "./file-drop.css";

interface Props {
  /** The button's words. */
  label: string;
  onFile?(file: File): void;
  /** In place of `onFile`, where several can be read. */
  onFiles?(files: File[]): void;
  /** What kind of file is wanted. */
  children: ComponentChildren;
}

/** Takes files, dropped or chosen. Nothing is read or sent here. */
export function FileDrop({ label, onFile, onFiles, children }: Props): JSX.Element {
  const [over, setOver] = useState(false);
  const [left, setLeft] = useState<string[]>([]);
  const take = (given: FileList | null | undefined): void => {
    const [first, ...others] = given ?? [];
    if (!first) return;
    setLeft(onFiles ? [] : others.map(({ name }) => name));
    onFiles?.([first, ...others]);
    onFile?.(first);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping is an extra; the input is the way in
    <div
      class="stack file-drop"
      data-over={over}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        take(event.dataTransfer?.files);
      }}
    >
      <label class="button primary">
        {label}
        <input
          class="sr-only"
          type="file"
          multiple={onFiles !== undefined}
          onChange={({ currentTarget }) => {
            take(currentTarget.files);
            // So that the same file, mended, can be chosen again.
            currentTarget.value = "";
          }}
        />
      </label>
      <p class="muted">{children}</p>
      {left.length > 0 && (
        <p role="alert">
          {t("This reads one file at a time. Not read: {names}.", { names: left.join(", ") })}
        </p>
      )}
    </div>
  );
}
