import type { JSX } from "preact";
import { isReference } from "../../src/engine/plans/plan";

/** A tool call as it would be written in code, with references set apart from plain values. */
export function Call({ tool, args }: { tool: string; args: Record<string, unknown> }): JSX.Element {
  return (
    <code class="call">
      <strong>{tool}</strong>(
      {Object.entries(args).map(([name, value], index) => (
        <span key={name}>
          {index > 0 && ", "}
          <span class="muted">{name}: </span>
          <Value value={value} />
        </span>
      ))}
      )
    </code>
  );
}

function Value({ value }: { value: unknown }): JSX.Element {
  if (isReference(value)) return <span class="reference">{`→ ${String(value.$ref)}`}</span>;
  if (!Array.isArray(value)) return <>{JSON.stringify(value, null, 1)}</>;
  return (
    <>
      [
      {value.map((item, index) => (
        <>
          {index > 0 && ", "}
          <Value value={item} />
        </>
      ))}
      ]
    </>
  );
}
