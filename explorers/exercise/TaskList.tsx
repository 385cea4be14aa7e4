import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import type { Graded, TaskLine } from "../../src/exercises/graded";
import { Choices } from "../ui/Choices";
import { Outcome } from "../ui/Outcome";
import { gap } from "../ui/punctuate";
import { TaskTranslation } from "../ui/runs/TaskText";
import type { Before, Guide } from "./guide";

interface Props {
  graded: Graded;
  before: Before;
  /** Whether `before` is the starter's. */
  first: boolean;
  translations: Guide["translations"];
  open: string | null;
  onOpen(task: string | null): void;
}

const aside = (text: string): JSX.Element => <span class="muted"> · {text}</span>;

export function TaskList({ graded, before, first, translations, open, onOpen }: Props): JSX.Element {
  const { tasks, goals } = graded;
  const [chosen, choose] = useState<string | null>(null);
  const changed = ({ task, got, correct }: TaskLine): boolean =>
    before[task.id]?.got !== got || before[task.id]?.correct !== correct;
  const missedBy = ({ task }: TaskLine): string[] =>
    goals.flatMap(({ goal, against }) => (against.includes(task.id) ? goal : []));
  const groups = [
    {
      value: "mend",
      title: t("To mend"),
      lines: tasks.filter((line) => line.correct === null || missedBy(line).length > 0),
      none: goals.every(({ met }) => met)
        ? t("Nothing to mend.")
        : t("No one task in view is to blame. Look at the cost, and think of the hidden tasks."),
    },
    {
      value: "changed",
      title: t("Changed"),
      lines: tasks.filter(changed),
      none: first
        ? t("Every task in view ends as it did with the starter.")
        : t("Every task in view ends as it did on your last run."),
    },
    { value: "all", title: t("In view"), lines: tasks, none: "" },
  ];
  const group = groups.find(({ value, lines }) => (chosen ? value === chosen : lines.length > 0));
  const options = groups.map(({ value, title, lines }) => ({ value, title: `${title} (${lines.length})` }));
  return (
    <div class="stack">
      <Choices
        look="tabs"
        label={t("Tasks to list")}
        options={options}
        value={group?.value ?? ""}
        onChoose={choose}
      />
      {group?.lines.length === 0 ? (
        <p class="muted">{group.none}</p>
      ) : (
        <ul class="list boxed exercise-tasks" aria-label={t("Tasks")}>
          {group?.lines.map((line) => {
            const { task, correct, got } = line;
            const was = before[task.id];
            return (
              <li key={task.id}>
                <button
                  type="button"
                  aria-expanded={open === task.id}
                  onClick={() => onOpen(open === task.id ? null : task.id)}
                >
                  <span class="serif" lang="en">
                    {task.text}
                  </span>
                  <TaskTranslation of={{ translation: translations[task.id] }} />
                  <span>
                    <span class="muted">{task.id} </span>
                    <Outcome good={correct === true}>
                      {correct === null ? t("No score:") : correct ? t("Right:") : t("Wrong:")}
                    </Outcome>
                    {gap()}
                    {retell(got)}
                    {correct === false && aside(t("Expected: {result}", { result: retell(task.expected) }))}
                    {changed(line) &&
                      was?.correct !== null &&
                      aside(t("Before: {result}", { result: retell(was?.got ?? "") }))}
                  </span>
                  {missedBy(line).map((goal) => (
                    <span key={goal} class="bad">
                      {t("Counts against: {goal}", { goal: goal.replaceAll("`", "") })}
                    </span>
                  ))}
                </button>
              </li>
            );
          })}
        </ul>
      )}
    </div>
  );
}
