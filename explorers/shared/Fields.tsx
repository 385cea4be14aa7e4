import type { JSX } from "preact";

/** Any JSON value as labelled fields, for reading. Text stays text. */
export function Fields({ value }: { value: unknown }): JSX.Element {
  if (value === null || value === undefined) return <span class="muted">none</span>;
  if (typeof value !== "object") return <span>{String(value)}</span>;
  const entries = Object.entries(value);
  if (entries.length === 0) return <span class="muted">none</span>;
  if (Array.isArray(value) && value.length === 1) return <Fields value={value[0]} />;
  return (
    <dl class="fields">
      {entries.map(([name, inner]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <Fields value={inner} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
