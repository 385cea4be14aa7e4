import type { JSX } from "preact";
import { t } from "../../../src/engine/language/messages";
import { retell } from "../../../src/engine/language/retell";
import type { TaskInfo } from "../../../src/measure/case";
import { rich } from "../rich";
import { Pictures } from "./Pictures";

/** Goes under the original, which is what the model read. It is a span, so it may stand in a paragraph or a link. */
export function TaskTranslation({
  of: { translation },
}: {
  of: Pick<TaskInfo, "translation">;
}): JSX.Element | null {
  return translation ? (
    <span class="task-translation">{t("Model-translated: {translation}", { translation })}</span>
  ) : null;
}

export function TaskText({ task }: { task: TaskInfo }): JSX.Element {
  return (
    <>
      <p class="quote">
        <span lang="en">“{task.text}”</span>
        <TaskTranslation of={task} />
      </p>
      <Pictures images={task.images} />
      <p>
        {rich("<muted>From {from}. The right result:</muted> <b>{expected}</b>.", {
          from: retell(task.from),
          expected: retell(task.expected),
        })}
      </p>
    </>
  );
}
