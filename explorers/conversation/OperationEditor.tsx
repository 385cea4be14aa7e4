import type { JSX } from "preact";
import { msg, t } from "../../src/engine/language/messages";
import { type Actor, actors } from "../../src/engine/trace";
import { actorWord } from "../ui/ActorBadge";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Select } from "../ui/Select";
import { TextField } from "../ui/TextField";
import { type Beat, type Conversation, mostBeats } from "./schema";

interface Props {
  conversation: Conversation;
  /** Edits in a row from one `source` undo as one. */
  onEdit(conversation: Conversation, source?: string): void;
}

const hints: Record<Actor, string> = {
  code: msg("The prompt that code sends, or the check that it makes"),
  model: msg("The reply that you hope for"),
  tool: msg("What the tool does or returns"),
  person: msg("A real input, or a person's decision"),
};

export function OperationEditor({ conversation, onEdit }: Props): JSX.Element {
  const { title, purpose = "", beats } = conversation;
  const setBeats = (next: Beat[], source?: string): void => onEdit({ ...conversation, beats: next }, source);
  return (
    <div class="band stack">
      <div class="halves">
        <TextField
          title={t("Name")}
          value={title}
          onType={(title) => onEdit({ ...conversation, title }, "title")}
        />
        <TextField
          title={t("What it is for")}
          value={purpose}
          onType={(purpose) => onEdit({ ...conversation, purpose }, "purpose")}
        />
      </div>
      <ol class="stack">
        {beats.map((beat, index) => {
          const name = t("Beat {n}", { n: index + 1 });
          const change = (part: Partial<Beat>, source?: string): void =>
            setBeats(beats.with(index, { ...beat, ...part }), source);
          const typed = (field: "says" | "note" | "ask"): { value: string; onType(text: string): void } => ({
            value: beat[field] ?? "",
            onType: (text) => change({ [field]: text }, `${field} ${index}`),
          });
          const without = beats.toSpliced(index, 1);
          const movedTo = (to: number): Beat[] | false => to in beats && without.toSpliced(to, 0, beat);
          const tool = (icon: "up" | "down" | "bin", label: string, next: Beat[] | false): JSX.Element => (
            <Button aria-label={label} onPress={next ? () => setBeats(next) : null}>
              <Icon name={icon} />
            </Button>
          );
          return (
            <li key={index} class="inset beat-form" data-actor={beat.actor}>
              <fieldset class="stack" aria-label={name}>
                <div class="row spread">
                  <Select
                    label={name}
                    options={actors.map((value) => ({ value, title: actorWord(value) }))}
                    value={beat.actor}
                    onChoose={(chosen) =>
                      change({ actor: actors.find((each) => each === chosen) ?? beat.actor })
                    }
                  />
                  <span class="row snug">
                    {tool("up", t("Move up"), movedTo(index - 1))}
                    {tool("down", t("Move down"), movedTo(index + 1))}
                    {tool("bin", t("Remove"), without.length > 0 && without)}
                  </span>
                </div>
                <div class="halves">
                  <TextField title={t("Says")} rows={4} hint={t(hints[beat.actor])} {...typed("says")} />
                  <div class="stack">
                    <TextField title={t("Your note")} {...typed("note")} />
                    <TextField title={t("A question to ask first")} {...typed("ask")} />
                  </div>
                </div>
              </fieldset>
            </li>
          );
        })}
      </ol>
      <p>
        <Button
          onPress={beats.length < mostBeats ? () => setBeats([...beats, { actor: "code", says: "" }]) : null}
        >
          <Icon name="add" /> {t("Add a beat")}
        </Button>
      </p>
    </div>
  );
}
