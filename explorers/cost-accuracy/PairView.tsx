import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { headToHead } from "../../src/measure/standings";
import { PairVerdict } from "../ui/chart/PairVerdict";
import { TaskRow } from "../ui/TaskRow";
import { EntryPickers, pickedEntries } from "./EntryPickers";
import { type Compared, isWrong, linkTo, type Run, runsOf, type ViewProps } from "./view";

/** Two runs of one task. */
type Win = { won: Run; lost: Run };

export function PairView(props: ViewProps): JSX.Element {
  const [a, b] = pickedEntries(props, 2);
  if (!a || !b) return <p class="band muted">{t("It takes two recorded designs to compare.")}</p>;
  const pair = headToHead(a, b);
  const wins = (sign: number, better: Compared, worse: Compared): Win[] =>
    pair.gaps.flatMap((gap, task) => {
      const won = runsOf(better, task).find((run) => !isWrong(run));
      const lost = runsOf(worse, task).find(isWrong);
      return gap * sign > 0 && won && lost ? { won, lost } : [];
    });
  return (
    <>
      <div class="band stack">
        <EntryPickers {...props} picked={[a, b]} />
        <PairVerdict pair={pair} first={a.title} second={b.title} />
      </div>
      <div class="band halves">
        <Wins side="first" wins={wins(1, a, b)} traces={props.traces} />
        <Wins side="second" wins={wins(-1, b, a)} traces={props.traces} />
      </div>
    </>
  );
}

type Side = Pick<ViewProps, "traces"> & { side: "first" | "second"; wins: Win[] };

function Wins({ side, wins, traces }: Side): JSX.Element {
  return (
    <div class="stack">
      <p class="eyebrow">
        {t(
          "The {side, select, first {first} other {second}} does better on {n, plural, one {# task} other {# tasks}}",
          { side, n: wins.length },
        )}
      </p>
      <ul
        class="list boxed wrong-tasks"
        aria-label={side === "first" ? t("The first does better") : t("The second does better")}
      >
        {wins.map(({ won, lost }) => (
          <TaskRow
            key={lost.task.id}
            task={lost.task}
            wrong={t("The other got: {got}.", { got: retell(lost.verdict?.got ?? "") })}
            href={linkTo(traces, lost, won)}
          >
            {t("Policy: {expected}.", { expected: retell(lost.task.expected) })}
          </TaskRow>
        ))}
      </ul>
    </div>
  );
}
