import type { JSX } from "preact";
import { describeAnswer, isRight } from "../../src/cases/research/answers";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { Button } from "../ui/Button";
import type { Prepared } from "../ui/build/declare";
import { Explorer } from "../ui/frame/Explorer";
import { Outcome } from "../ui/Outcome";
import { commas, gap } from "../ui/punctuate";
import { TaskTranslation } from "../ui/runs/TaskText";
import { useExplorerState } from "../ui/state/use-explorer-state";
import { TextField } from "../ui/TextField";
import type { FollowTrail as declared } from "./build";
import "./research.css";

export default function FollowTrail({
  id,
  question,
  answer,
  trail,
  notes,
}: Prepared<typeof declared>): JSX.Element {
  const state = useExplorerState(id);
  const asked = state.fields.open?.split(",") ?? [];
  const opened = [...new Set([...trail.slice(0, 1), ...asked])].filter((name) => Object.hasOwn(notes, name));
  const typed = state.work.answer ?? "";
  const checked = state.fields.checked !== undefined && typed.trim() !== "";
  const right = isRight(typed, answer);
  // A button is a word to itself, so its full stop is held to it.
  const link = (word: string, on: string): JSX.Element | string => {
    const name = word.replace(/[.,]$/, "");
    if (!Object.hasOwn(notes, name)) return word;
    const open = (): void => state.choose({ open: [...asked, name].join() });
    return (
      <span>
        {name === on ? (
          <strong>{name}</strong>
        ) : (
          <Button look="text" onPress={opened.includes(name) ? null : open}>
            {name}
          </Button>
        )}
        {word.slice(name.length)}
      </span>
    );
  };
  const restart = (): void => {
    state.replace({});
    state.keep({ answer: undefined });
  };
  return (
    <Explorer
      state={state}
      label={t("Follow a trail")}
      source={t("A seeded script built the notes and the question from model-written sentences.")}
    >
      <p class="band serif">
        <span lang="en">“{question.text}”</span>
        <TaskTranslation of={question} />
      </p>
      <ol class="ruled list trail" aria-label={t("The notes that you have opened")} aria-live="polite">
        {opened.map((name) => (
          <li key={name} lang="en">
            {notes[name]?.split(/([A-Z]+-[0-9]+[.,]?)/).map((word) => link(word, name))}
          </li>
        ))}
      </ol>
      <form
        class="band ruled stack"
        onSubmit={(event) => {
          event.preventDefault();
          state.choose({ checked: "yes" });
        }}
      >
        <TextField
          title={t("Your answer")}
          value={typed}
          onType={(text) => {
            state.keep({ answer: text });
            state.choose({ checked: undefined }, "later");
          }}
        />
        <p class="row">
          <Button look="primary" onPress={() => state.choose({ checked: "yes" })}>
            {t("Check")}
          </Button>
          <Button onPress={restart}>{t("Start again")}</Button>
          <span class="muted push">
            {t("{n, plural, one {# note} other {# notes}} read", { n: opened.length })}
          </span>
        </p>
        <p role="status">
          {checked && (
            <>
              <Outcome good={right}>{right ? t("Right.") : t("Not that.")}</Outcome>
              {gap()}
              {t(
                "The trail is {trail}, so {answer}. It takes {n, plural, one {# note} other {# notes}}, of the {total} that the ids lead to.",
                {
                  trail: commas(trail),
                  answer: retell(describeAnswer(answer)),
                  n: trail.length,
                  total: Object.keys(notes).length,
                },
              )}
            </>
          )}
          {!checked && state.fields.checked !== undefined && t("Type an answer first.")}
        </p>
      </form>
    </Explorer>
  );
}
