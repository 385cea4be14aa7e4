import type { ComponentChildren, JSX } from "preact";
import { sideBySide, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import type { OwnTask, OwnTasks } from "../../src/measure/case";
import { Select } from "../ui/Select";
import type { ExplorerState } from "../ui/state/use-explorer-state";

interface Props {
  /** Keeps what the reader types. */
  state: ExplorerState;
  own: Omit<OwnTasks, "attempt">;
  /** What a link has brought. It is on show until the reader types. */
  linked?: OwnTask | null;
  /** The name of the sender to start with. */
  usualFrom?: string;
  /** The words of the button that runs it. */
  action: string;
  onRun(task: OwnTask): void;
  /** More controls, beside that button. */
  children?: ComponentChildren;
}

export function OwnTaskForm({ state, own, linked, usualFrom, action, onRun, children }: Props): JSX.Element {
  // Edits to a link's task are kept apart from the reader's own.
  const slot = linked ? `task:${linked.text}` : "task";
  const text = state.work[slot] ?? linked?.text ?? "";
  const from = state.work[`${slot}:from`] ?? linked?.from;
  const sender =
    own.senders?.find(({ id, name }) => (from ? id === from : name === usualFrom)) ?? own.senders?.[0];
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim() !== "") onRun({ text: text.trim(), from: sender?.id });
      }}
    >
      <textarea
        class="serif"
        aria-label={t("Your {noun}", { noun: retell(own.noun) })}
        required
        rows={2}
        maxLength={own.longest}
        value={text}
        onInput={({ currentTarget }) => state.keep({ [slot]: currentTarget.value })}
      />
      <p class="muted">{sideBySide(retell(own.hint), retell(sender?.facts ?? ""))}</p>
      <div class="row">
        {own.senders && (
          <Select
            bare
            label={t("From")}
            options={own.senders.map(({ id, name }) => ({ value: id, title: t("From {name}", { name }) }))}
            value={sender?.id ?? ""}
            onChoose={(id) => state.keep({ [`${slot}:from`]: id })}
          />
        )}
        {children}
        <button type="submit" class="button primary">
          {action}
        </button>
      </div>
    </form>
  );
}
