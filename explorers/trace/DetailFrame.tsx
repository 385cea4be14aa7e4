import type { ComponentChildren, JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import type { Actor } from "../../src/engine/trace";
import { ActorBadge } from "../ui/ActorBadge";
import { Choices } from "../ui/Choices";
import { useKeptFocus } from "../ui/use-kept-focus";

interface Props {
  actor: Actor;
  caption: string;
  sentence: string;
  tabs: readonly { value: string; title: string }[];
  tab: string;
  onTab(tab: string): void;
  /** The panel's name. */
  label: string;
  /** When it changes, the panel starts afresh: at the top, with nothing unfolded. */
  stepKey: string;
  controls?: ComponentChildren;
  children: ComponentChildren;
}

/** One step's heading, tabs and scrolling panel, whether the course ran it or a file holds it. */
export function DetailFrame(props: Props): JSX.Element {
  const { actor, caption, sentence, tabs, tab, onTab, label, stepKey, controls, children } = props;
  // Each step gets a new panel, which must take over the focus for the arrow keys to go on working.
  const panel = useKeptFocus(stepKey, { preventScroll: true });
  return (
    <div class="detail" data-tall={tab !== tabs[0]?.value}>
      <div aria-live="polite" aria-atomic="true">
        <p class="row">
          <ActorBadge actor={actor} />
          <span class="muted">{caption}</span>
        </p>
        <p class="detail-sentence">{sentence}</p>
      </div>
      <div class="row detail-tabs">
        <Choices look="tabs" label={t("View of this step")} options={tabs} value={tab} onChoose={onTab} />
        {controls}
      </div>
      <section
        class="detail-panel stack"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the panel scrolls, so keys must reach it
        tabIndex={0}
        aria-label={label}
        ref={panel}
        key={`${stepKey} ${tab}`}
      >
        {children}
      </section>
    </div>
  );
}
