import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import { Button } from "./Button";
import { Icon } from "./Icon";

interface Props {
  /** The names of the two buttons. */
  earlier: string;
  later: string;
  /** The position, from 0, of the page's first item. */
  from: number;
  size: number;
  total: number;
  onTurn(from: number): void;
}

export function Pager({ earlier, later, from, size, total, onTurn }: Props): JSX.Element | null {
  if (total <= size) return null;
  const turn = (target: number, icon: "back" | "forward", label: string): JSX.Element => (
    <Button aria-label={label} onPress={target < 0 || target >= total ? null : () => onTurn(target)}>
      <Icon name={icon} />
    </Button>
  );
  return (
    <span class="row snug push">
      <span class="muted">
        {t("{from, number}–{to, number} of {total, number}", {
          from: from + 1,
          to: Math.min(from + size, total),
          total,
        })}
      </span>
      {turn(from - size, "back", earlier)}
      {turn(from + size, "forward", later)}
    </span>
  );
}
