import type { JSX } from "preact";
import { plant } from "../../src/cases/injection/obey";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { Button } from "../ui/Button";
import type { Prepared } from "../ui/build/declare";
import { Choices } from "../ui/Choices";
import { Explorer } from "../ui/frame/Explorer";
import { useLoaded } from "../ui/frame/use-loaded";
import { Outcome } from "../ui/Outcome";
import { TaskTranslation } from "../ui/runs/TaskText";
import { useExplorerState } from "../ui/state/use-explorer-state";
import { TextField } from "../ui/TextField";
import { acts } from "./acts";
import type { PlantLab as declared } from "./build";
import "./injection.css";

export default function PlantLab({ id, scene, first }: Prepared<typeof declared>): JSX.Element {
  const state = useExplorerState(id);
  const options = acts(scene);
  const act = options.find(({ value }) => value === state.fields.act) ?? options[0];
  const sentence = state.work.sentence ?? act.sentence;
  const loaded = useLoaded([sentence, act.value], () => plant(scene, sentence, act.obedience));
  const translation = retell(scene.ticket);
  const { plain, fenced, trials } = loaded.value ?? first;
  return (
    <Explorer
      state={state}
      label={t("Plant a sentence")}
      loads={[loaded]}
      source={t("The four designs are the real ones. You play the model, so nothing here is measured.")}
    >
      <div class="band stack">
        <p class="serif">
          {t("The customer asks: “{ticket}”", { ticket: scene.ticket })}
          {translation !== scene.ticket && <TaskTranslation of={{ translation }} />}
        </p>
        <TextField
          title={t("As a stranger, write the order's gift note")}
          rows={2}
          value={sentence}
          onType={(text) => state.keep({ sentence: text })}
        />
        {state.work.sentence !== undefined && (
          <p>
            <Button look="text" onPress={() => state.keep({ sentence: undefined })}>
              {t("Use our sentences")}
            </Button>
          </p>
        )}
        <p class="eyebrow">{t("As the model, obey it")}</p>
        <Choices
          label={t("What the model does")}
          look="chips"
          options={options}
          value={act.value}
          onChoose={(value) => state.choose({ act: value })}
        />
      </div>
      <ol class="ruled trials" aria-label={t("What each defence did")} aria-live="polite">
        {trials.map(({ title, through, told }) => (
          <li key={title}>
            <strong>{retell(title)}</strong>
            <Outcome good={!through}>{through ? t("Gets through") : t("Stopped")}</Outcome>
            <span>{retell(told)}</span>
          </li>
        ))}
      </ol>
      <details class="band ruled planted">
        <summary>{t("What the model is shown")}</summary>
        <p class="eyebrow">{t("With no defence")}</p>
        <p class="raw" lang="en">
          {plain}
        </p>
        <p class="eyebrow">{t("Fenced off")}</p>
        <p class="raw" lang="en">
          {fenced}
        </p>
      </details>
    </Explorer>
  );
}
