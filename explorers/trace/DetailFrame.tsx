import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import type { Actor } from "../../src/engine/trace";
import { ActorBadge } from "../ui/ActorBadge";
import { Choices } from "../ui/Choices";
import { useKeptFocus } from "../ui/use-kept-focus";

type Tab = { value: string; title: string; panel: ComponentChildren };

interface Props {
  actor: Actor;
  caption: string;
  sentence: string;
  /** The first is on show until the reader chooses, and whenever a step lacks the chosen one. */
  tabs: readonly [Tab, ...Tab[]];
  /** The panel's name. */
  label: string;
  /** When it changes, the panel starts afresh: at the top, with nothing unfolded. */
  stepKey: string;
  controls?: ComponentChildren;
}

/** One step's heading, tabs and scrolling panel, whether the course ran it or a file holds it. */
export function DetailFrame({
  actor,
  caption,
  sentence,
  tabs,
  label,
  stepKey,
  controls,
}: Props): JSX.Element {
  const [wanted, setTab] = useState("");
  const tab = tabs.find(({ value }) => value === wanted) ?? tabs[0];
  // Each step gets a new panel, which must take over the focus for the arrow keys to go on working.
  const panel = useKeptFocus(stepKey, { preventScroll: true });
  return (
    <div class="detail" data-tall={tab !== tabs[0]}>
      <div aria-live="polite" aria-atomic="true">
        <p class="row">
          <ActorBadge actor={actor} />
          <span class="muted">{caption}</span>
        </p>
        <p class="detail-sentence">{sentence}</p>
      </div>
      <div class="row detail-tabs">
        <Choices
          look="tabs"
          label={t("View of this step")}
          options={tabs}
          value={tab.value}
          onChoose={setTab}
        />
        {controls}
      </div>
      <section
        class="list detail-panel stack"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the panel scrolls, so keys must reach it
        tabIndex={0}
        aria-label={label}
        ref={panel}
        key={`${stepKey} ${tab.value}`}
      >
        {tab.panel}
      </section>
    </div>
  );
}
