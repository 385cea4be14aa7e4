import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { formatNumber } from "../../src/measure/format";
import { TaskRow } from "../ui/TaskRow";
import { type Compared, isWrong, linkTo, type ViewProps } from "./view";

export function WrongTasks({ entry, traces }: Pick<ViewProps, "traces"> & { entry: Compared }): JSX.Element {
  const { title, repeats, results } = entry;
  const wrong = results.flat().filter(isWrong);
  const told = { title, n: wrong.length };
  const counts = Object.entries(entry.counts).filter(([, value]) => value > 0);
  return (
    <>
      <p role="status">
        <strong>
          {repeats.length > 1
            ? t("{title}: {n, plural, one {# wrong run} other {# wrong runs}}.", told)
            : t("{title}: {n, plural, one {# wrong task} other {# wrong tasks}}.", told)}
        </strong>{" "}
        {wrong.length > 0 && t("Open one to see its trace.")}
      </p>
      <p class="row">
        {counts.map(([name, value]) => (
          <span key={name} class="tag">
            {t("{label}: {text}", { label: retell(name), text: formatNumber(value, 1) })}
          </span>
        ))}
      </p>
      <ul class="list boxed wrong-tasks" aria-label={t("Wrong tasks")}>
        {wrong.map((run) => (
          <TaskRow
            key={`${run.task.id} ${run.repeat}`}
            task={run.task}
            note={repeats.length > 1 ? t("repeat {n}", { n: run.repeat }) : undefined}
            wrong={t("Got: {got}.", { got: retell(run.verdict?.got ?? "") })}
            href={linkTo(traces, run)}
          >
            {t("Policy: {expected}.", { expected: retell(run.task.expected) })}
          </TaskRow>
        ))}
      </ul>
    </>
  );
}
