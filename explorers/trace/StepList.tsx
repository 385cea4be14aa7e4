import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import type { Actor } from "../../src/engine/trace";
import { ActorBadge } from "../ui/ActorBadge";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";

/** A longer run is listed a page at a time, so that a step costs the same however long the run is. */
export const stepsOnAPage = 50;

export interface StepRow {
  id: string;
  actor: Actor;
  sentence: string;
  /** Red is for what went wrong. Any other mark only asks for a look. */
  mark?: { wrong: boolean; words: string };
}

interface Props<Step> {
  label: string;
  steps: readonly Step[];
  /** Counts from 1. */
  position: number;
  rowOf(step: Step, index: number): StepRow;
  onStep(position: number): void;
}

/** Scrolls the list, and not the page. */
function reveal(list: HTMLElement, row: HTMLElement): void {
  const [outer, inner] = [list.getBoundingClientRect(), row.getBoundingClientRect()];
  if (inner.top < outer.top) list.scrollTop -= outer.top - inner.top + 8;
  else if (inner.bottom > outer.bottom) list.scrollTop += inner.bottom - outer.bottom + 8;
}

export function StepList<Step>({ label, steps, position, rowOf, onStep }: Props<Step>): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  // Read before the render, which may remove the button that has the focus.
  const hadFocus = list.current?.matches(":focus-within") ?? false;
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (!list.current || !current) return;
    reveal(list.current, current);
    if (hadFocus) current.focus({ preventScroll: true });
  }, [position, steps]);

  const from = Math.floor(Math.max(position - 1, 0) / stepsOnAPage) * stepsOnAPage;
  const to = Math.min(from + stepsOnAPage, steps.length);
  const turnPage = (target: number, icon: "up" | "down", words: string): JSX.Element => (
    <li class="lane-page" key={icon}>
      <Button onPress={() => onStep(target)}>
        <Icon name={icon} /> {words}
      </Button>
    </li>
  );
  const rows = steps.slice(from, to).map((step, offset) => rowOf(step, from + offset));
  const digits = Math.max(2, ...rows.map(({ id }) => id.length));
  return (
    <ol class="lane-steps" aria-label={label} ref={list} style={{ "--digits": digits }}>
      {from > 0 && turnPage(from, "up", t("{n, number} earlier", { n: from }))}
      {rows.map(({ id, actor, sentence, mark }, offset) => {
        const index = from + offset;
        return (
          <li key={index}>
            <button
              type="button"
              class="lane-step"
              data-actor={actor}
              data-ahead={index >= position}
              aria-current={index + 1 === position ? "step" : undefined}
              onClick={() => onStep(index + 1)}
            >
              <span class="muted small">{id}</span>
              <ActorBadge actor={actor} />
              <span class="lane-sentence">{sentence}</span>
              {mark && (
                <span class={mark.wrong ? "bad lane-blame" : "lane-blame"}>
                  <Icon name={mark.wrong ? "wrong" : "note"} />
                  <span class="sr-only">{mark.words}</span>
                </span>
              )}
            </button>
          </li>
        );
      })}
      {to < steps.length && turnPage(to + 1, "down", t("{n, number} later", { n: steps.length - to }))}
    </ol>
  );
}
