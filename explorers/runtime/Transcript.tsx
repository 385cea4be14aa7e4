import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { ActorBadge } from "../ui/ActorBadge";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { LongText } from "../ui/LongText";
import { rich } from "../ui/rich";
import { verbatim } from "./annotated";
import type { PlayedStep } from "./play";

export interface Notes {
  on(step: PlayedStep): string;
  set(step: PlayedStep, note: string): void;
}

function tagOf({ source, actor }: PlayedStep): string | null {
  if (typeof source === "object") return t("live: {model}", { model: source.live });
  return source === "reader" && actor !== "person" ? t("yours") : null;
}

function Entry({ step, notes }: { step: PlayedStep; notes: Notes }): JSX.Element {
  const [showing, setShowing] = useState(false);
  const [noting, setNoting] = useState(false);
  const [words, tag, note] = [verbatim(step), tagOf(step), notes.on(step)];
  return (
    <li class="stack snug" data-actor={step.actor}>
      <p class="row small">
        <span class="muted">{step.id}</span>
        <ActorBadge actor={step.actor} />
        {tag && <span class="tag">{tag}</span>}
        <span class="row push">
          {words && (
            <Button look="text" aria-expanded={showing} onPress={() => setShowing(!showing)}>
              {rich("Exact text<unseen> of step {n}</unseen>", { n: step.id })}
            </Button>
          )}
          <button
            type="button"
            class="text-button"
            aria-label={t("Note on step {n}", { n: step.id })}
            onClick={({ currentTarget }) => {
              setNoting(true);
              setTimeout(() => currentTarget.closest("li")?.querySelector("textarea")?.focus());
            }}
          >
            <Icon name="note" /> {t("Note")}
          </button>
        </span>
      </p>
      <p>{step.sentence}</p>
      {showing && words && <LongText raw text={words} />}
      {(noting || note) && (
        <textarea
          class="serif"
          rows={2}
          aria-label={t("Your note on step {n}", { n: step.id })}
          placeholder={t("What did it know here, and was this a good move?")}
          value={note}
          onFocus={() => setNoting(true)}
          onInput={({ currentTarget }) => notes.set(step, currentTarget.value)}
        />
      )}
    </li>
  );
}

export function Transcript({ steps, notes }: { steps: readonly PlayedStep[]; notes: Notes }): JSX.Element {
  return (
    <ol class="stack runtime-steps" aria-label={t("The steps so far")}>
      {steps.map((step) => (
        <Entry key={`${step.id} ${step.sentence}`} step={step} notes={notes} />
      ))}
    </ol>
  );
}
