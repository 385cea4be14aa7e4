import type { JSX } from "preact";
import { msg, t } from "../../src/engine/language/messages";
import { Select } from "../ui/Select";
import type { Compared, ViewProps } from "./view";

const places = Object.entries({ a: msg("First"), b: msg("Second"), c: msg("Third") });

/** The entries that the reader has picked, or else those that the lesson features. */
export function pickedEntries({ entries, featured, fields }: ViewProps, most: number): Compared[] {
  const named = (name: string | undefined): Compared | undefined =>
    entries.find((entry) => entry.name === name);
  return places
    .slice(0, most)
    .flatMap(([field], place) => named(fields[field]) ?? named(featured[place]) ?? entries[place] ?? []);
}

export function EntryPickers({ entries, update, picked }: ViewProps & { picked: Compared[] }): JSX.Element {
  const options = entries.map(({ name, title }) => ({ value: name, title }));
  return (
    <div class="row">
      {places.map(
        ([field, label], place) =>
          picked[place] && (
            <Select
              key={field}
              label={t(label)}
              options={options}
              value={picked[place].name}
              onChoose={(name) => update({ [field]: name })}
            />
          ),
      )}
    </div>
  );
}
