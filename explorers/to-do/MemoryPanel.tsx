import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { msg, t } from "../../src/engine/language/messages";
import { ActorBadge } from "../ui/ActorBadge";
import { Icon } from "../ui/Icon";
import type { ShownStep } from "../ui/runs/run-view";
import type { Memory, ShownItem } from "./view";

const states = { new: msg("new"), "to do": msg("to do"), done: msg("done"), dropped: msg("dropped") };

function Item({ text, state, changed }: ShownItem): JSX.Element {
  return (
    <li data-state={state} data-changed={changed}>
      <span class="memory-box">{state === "done" && <Icon name="right" />}</span>
      <span class="memory-text">{text}</span>
      <span class={changed ? "muted small" : "sr-only"}>
        {t(changed && state === "to do" ? states.new : states[state])}
      </span>
    </li>
  );
}

/** The list that code keeps, beside what the model was last sent. */
export function MemoryPanel({ step, memory }: { step: ShownStep; memory: Memory }): JSX.Element {
  const { items, trimmed } = memory;
  const [request, ...turns] = memory.sent;
  const context = useRef<HTMLElement>(null);
  useLayoutEffect(() => context.current?.scrollTo(0, context.current.scrollHeight), [memory.sent]);
  return (
    <div class="detail memory">
      <p class="memory-step" aria-live="polite" aria-atomic="true">
        <ActorBadge actor={step.actor} /> <strong>{step.sentence}</strong>
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the panel scrolls, so keys must reach it */}
      <section class="list stack snug detail-panel" tabIndex={0} aria-label={t("The list")} data-actor="code">
        <p class="eyebrow">{t("The list, kept by code")}</p>
        {items && items.length > 0 ? (
          <ol class="memory-list">
            {items.map((item, index) => (
              <Item key={index} {...item} />
            ))}
          </ol>
        ) : (
          <p class="muted">{items ? t("It is empty.") : t("This design keeps no running list.")}</p>
        )}
      </section>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the panel scrolls, so keys must reach it */}
      <section class="list stack snug detail-panel" tabIndex={0} aria-label={t("The context")} ref={context}>
        <p class="eyebrow">{t("Last sent to the model")}</p>
        <pre class="raw">{request?.content}</pre>
        {trimmed > 0 && (
          <p class="memory-cut muted small">
            {t("{n, plural, one {# turn} other {# turns}} trimmed", { n: trimmed })}
          </p>
        )}
        {turns.map(({ role, content }, index) => (
          <pre key={index} class="raw" data-actor={role === "assistant" ? "model" : "tool"}>
            <span class="sr-only">{role === "assistant" ? t("It said: ") : t("It was told: ")}</span>
            {content}
          </pre>
        ))}
      </section>
    </div>
  );
}
