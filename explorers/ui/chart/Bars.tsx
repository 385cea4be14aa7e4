import type { ComponentChildren, JSX } from "preact";
import { type Look, painted } from "./series";
import "./chart.css";

export interface Bar {
  title: string;
  /** The bar's figure, in words. */
  value: ComponentChildren;
  parts: readonly (Look & { size: number })[];
  note?: ComponentChildren;
}

interface Props {
  label: string;
  bars: readonly Bar[];
  /** The size of a full bar. */
  most?: number;
}

const sizeOf = (parts: Bar["parts"]): number => parts.reduce((sum, { size }) => sum + size, 0);

/** A list with a bar under each line, for names too long for an axis. */
export function Bars({ label, bars, most }: Props): JSX.Element {
  const full = most ?? Math.max(...bars.map(({ parts }) => sizeOf(parts)));
  const share = (parts: Bar["parts"]): string => `${((100 * sizeOf(parts)) / (full || 1)).toFixed(1)}%`;
  return (
    <ol class="stack snug bars" aria-label={label}>
      {bars.map(({ title, value, parts, note }) => (
        <li key={title}>
          <span>{title}</span> <strong>{value}</strong>
          <svg aria-hidden="true">
            {parts.map((part, at) => (
              <rect
                key={at}
                x={share(parts.slice(0, at))}
                width={share([part])}
                height="100%"
                {...painted(part)}
              />
            ))}
          </svg>
          {note}
        </li>
      ))}
    </ol>
  );
}
