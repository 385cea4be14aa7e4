import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { Choices } from "../ui/Choices";
import {
  type CaseInfo,
  type Choice,
  designOptions,
  nearestChoice,
  type TaskTitle,
} from "../ui/runs/case-info";
import { Select } from "../ui/Select";

interface TaskProps {
  tasks: readonly TaskTitle[];
  task: string;
  onChoose(task: string): void;
}

export function TaskPicker({ tasks, task, onChoose }: TaskProps): JSX.Element {
  const options = useMemo(
    () => tasks.map(({ id, slice, text }) => ({ value: id, title: `${id} · ${text}`, group: retell(slice) })),
    [tasks],
  );
  return (
    <div class="grow trace-task">
      <Select label={t("Task")} options={options} value={task} onChoose={onChoose} />
    </div>
  );
}

interface ChoiceProps {
  caseInfo: CaseInfo;
  /** Those on offer. A link may name another. */
  designs: readonly string[];
  choice: Choice;
  onChoose(choice: Choice): void;
}

export function ChoicePicker({ caseInfo, designs, choice, onChoose }: ChoiceProps): JSX.Element {
  const change = (part: Partial<Choice>): void =>
    onChoose(nearestChoice(caseInfo, { ...choice, ...part }) ?? choice);
  const entries = caseInfo.entries.filter(({ design }) => design === choice.design);
  const repeats = entries.find(({ model }) => model === choice.model)?.repeats ?? [];
  const design = {
    label: t("Design"),
    options: designOptions(caseInfo, [...designs, choice.design]),
    value: choice.design,
    onChoose: (design: string) => change({ design }),
  };
  return (
    <div class="row trace-choice">
      <Choices {...design} />
      <Select bare {...design} />
      <Select
        bare
        label={t("Model")}
        options={entries.map(({ model }) => ({ value: model ?? "", title: model ?? t("no model") }))}
        value={choice.model ?? ""}
        onChoose={(model) => change({ model })}
      />
      {repeats.length > 1 && (
        <Select
          bare
          label={t("Repeat")}
          options={repeats.map((repeat) => ({
            value: String(repeat),
            title: t("repeat {n}", { n: repeat }),
          }))}
          value={String(choice.repeat)}
          onChoose={(repeat) => change({ repeat: Number(repeat) })}
        />
      )}
    </div>
  );
}
