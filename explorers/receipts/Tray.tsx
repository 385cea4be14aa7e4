import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import type { Actor } from "../../src/engine/trace";
import { Icon } from "../ui/Icon";
import { commas } from "../ui/punctuate";
import "./receipts.css";

interface Props {
  title: string;
  actor: Actor;
  /** The label that leads here. */
  label?: string;
  /** A screen reader hears `notes` after the id. */
  slips: { id: string; notes?: (string | false)[]; erred: boolean; diverted: boolean }[];
  open: string | undefined;
  onOpen(id: string): void;
}

/** The receipts that ended in one place, each a button. */
export function Tray({ title, actor, label, slips, open, onOpen }: Props): JSX.Element {
  return (
    <fieldset class="tray" data-actor={actor}>
      <legend>
        <Icon name={actor} /> {t("{tray}: {n}", { tray: title, n: slips.length })}
        {label && <code>{label}</code>}
      </legend>
      <div class="tray-slips">
        {slips.map(({ id, notes = [], erred, diverted }) => (
          <button
            key={id}
            type="button"
            data-bad={erred}
            data-diverted={diverted}
            aria-label={commas([id, ...notes, erred && t("wrong")])}
            aria-pressed={id === open}
            onClick={() => onOpen(id)}
          >
            {erred && <Icon name="wrong" />}
            {id}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
