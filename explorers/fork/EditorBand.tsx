import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import type { Given } from "../../src/engine/run";
import type { Step } from "../../src/engine/trace";
import type { ToolInfo } from "../../src/measure/case";
import { LivePanel } from "../live/LivePanel";
import { useLive } from "../live/use-live";
import { ActorBadge } from "../ui/ActorBadge";
import { Alert } from "../ui/Alert";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { Edit } from "./fork";
import { StepEditor } from "./StepEditor";
import type { Voice } from "./use-live-voice";
import "./fork.css";

interface Props {
  step: Step;
  /** What the run says of this step, if it waits there. */
  waiting: string | null;
  voice: Voice;
  /** What the reader has already given for this step. */
  given: Given | undefined;
  tools: readonly ToolInfo[];
  onEdit(edit: Edit): void;
  onLive(): void;
  onClose(): void;
}

/** Says whose turn it is, and offers the live model where a model is wanted. */
export function EditorBand({ step, waiting, voice, onEdit, onLive, onClose, ...editor }: Props): JSX.Element {
  const live = useLive();
  const byModel = step.actor === "model";
  const asking = voice.speaking && waiting !== null;
  const title = asking
    ? t("Asking {model} at step {step}…", { model: live?.name, step: step.id })
    : byModel && waiting
      ? t("Step {step} is off the recording", { step: step.id })
      : t("Change step {step}", { step: step.id });
  return (
    <div class="band ruled stack fork-editor" tabIndex={-1}>
      <div class="row">
        <ActorBadge actor={step.actor} />
        <p role="status">
          <strong>{title}</strong>{" "}
          <span class="muted">
            {t("({remark})", { remark: step.actor === "tool" ? step.tool : retell(step.label) })}
          </span>
        </p>
        {!waiting && (
          <Button push onPress={onClose}>
            {t("Cancel")}
          </Button>
        )}
      </div>
      <Alert>{(!byModel && waiting) || voice.problem}</Alert>
      {byModel && !asking && (
        <div class="row">
          <p class="muted grow">
            {waiting
              ? t(
                  "No recorded reply fits this request, and none is made up. Play the model, or let a live one answer.",
                )
              : t("Write the reply yourself, or let a live model take over from here.")}
          </p>
          {live ? (
            <Button onPress={onLive}>
              <Icon name="model" /> {t("Ask {model}", { model: live.name })}
            </Button>
          ) : (
            <LivePanel />
          )}
        </div>
      )}
      {!asking && (
        <StepEditor
          key={JSON.stringify(step)}
          step={step}
          {...editor}
          onEdit={(given, by) => onEdit({ step: step.id, given, by })}
        />
      )}
    </div>
  );
}
