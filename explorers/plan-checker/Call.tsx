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
          {isReference(value) ? (
            <span class="reference">{`→ ${String(value.$ref)}`}</span>
          ) : (
            JSON.stringify(value)
          )}
        </span>
      ))}
      )
    </code>
  );
}
