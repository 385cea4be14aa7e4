import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { headToHead } from "../../src/measure/standings";
import { PairVerdict } from "../ui/chart/PairVerdict";
import { TaskRow } from "../ui/TaskRow";
import { EntryPickers, pickedEntries } from "./EntryPickers";
import { type Compared, isWrong, linkTo, runsOf, type ViewProps } from "./view";

export function PairView(props: ViewProps): JSX.Element {
  const [a, b] = pickedEntries(props, 2);
  if (!a || !b) return <p class="band muted">{t("It takes two recorded designs to compare.")}</p>;
  const pair = headToHead(a, b);
  const won = (sign: number): number[] => pair.gaps.flatMap((gap, index) => (gap * sign > 0 ? index : []));
  return (
    <>
      <div class="band stack">
        <EntryPickers {...props} picked={[a, b]} />
        <PairVerdict pair={pair} first={a.title} second={b.title} />
      </div>
      <div class="band halves">
        <Differences {...props} side="first" better={a} worse={b} tasks={won(1)} />
        <Differences {...props} side="second" better={b} worse={a} tasks={won(-1)} />
      </div>
    </>
  );
}

interface Side extends ViewProps {
  side: "first" | "second";
  better: Compared;
  worse: Compared;
  /** By their place in the slice. */
  tasks: number[];
}

function Differences({ side, better, worse, tasks, traces }: Side): JSX.Element {
  return (
    <div class="stack">
      <p class="eyebrow">
        {t(
          "The {side, select, first {first} other {second}} does better on {n, plural, one {# task} other {# tasks}}",
          { side, n: tasks.length },
        )}
      </p>
      <ul
        class="wrong-tasks"
        aria-label={side === "first" ? t("The first does better") : t("The second does better")}
      >
        {tasks.map((index) => {
          const lost = runsOf(worse, index).find(isWrong);
          const won = runsOf(better, index).find((run) => !isWrong(run));
          return (
            lost &&
            won && (
              <TaskRow
                key={lost.task.id}
                task={lost.task}
                wrong={t("The other got: {got}.", { got: retell(lost.verdict?.got ?? "") })}
                href={linkTo(traces, lost, won)}
              >
                {t("Policy: {expected}.", { expected: retell(lost.task.expected) })}
              </TaskRow>
            )
          );
        })}
      </ul>
    </div>
  );
}
