import type { ComponentChildren, JSX } from "preact";
import { retell } from "../../src/engine/language/retell";
import { TaskTranslation } from "./runs/TaskText";
import "./task-list.css";

interface Props {
  task: { id: string; slice: string; text: string; translation?: string };
  note?: string;
  /** What went wrong. The children say what should have happened. */
  wrong: string;
  href?: string;
  children: ComponentChildren;
}

/** A task that went wrong, in a list of the classes `list boxed wrong-tasks`. */
export function TaskRow({ task, note, wrong, href, children }: Props): JSX.Element {
  const { id, slice, text } = task;
  const Holder = href ? "a" : "div";
  return (
    <li>
      <Holder href={href}>
        <span class="muted">{[id, retell(slice), note].filter(Boolean).join(" · ")}</span>
        <span class="serif" lang="en">
          “{text}”
        </span>
        <TaskTranslation of={task} />
        <span>
          <span class="bad">{wrong}</span> {children}
        </span>
      </Holder>
    </li>
  );
}
