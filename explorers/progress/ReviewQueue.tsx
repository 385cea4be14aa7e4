import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { currentCatalogue } from "../../src/engine/language/catalogue";
import { t } from "../../src/engine/language/messages";
import Question from "../quiz/Question";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { rich } from "../ui/rich";
import type { LessonResult, Missed } from "./results";

interface Props {
  results: LessonResult[];
  onAnswer(): void;
}

function outlook(due: number, later: readonly Missed[]): string {
  const [first] = later;
  if (due > 0) return t("{n, plural, one {# question is} other {# questions are}} due.", { n: due });
  if (!first) return t("Nothing to review. A question that you miss comes back here.");
  const day = new Date(first.due).toLocaleDateString(currentCatalogue()?.locale ?? "en-GB", {
    weekday: "long",
    day: "numeric",
    month: "long",
  });
  return t("Nothing is due. The next question comes back on {day}.", { day });
}

export function ReviewQueue({ results, onAnswer }: Props): JSX.Element {
  const missed = results.flatMap((result) => result.missed).sort((a, b) => a.due - b.due);
  const due = missed.filter((each) => each.due <= Date.now());
  // A round is fixed when it starts, so that an answered question stays in view with its reasons.
  const [round, setRound] = useState<Missed[] | null>(null);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (round && frame.current?.focus()), [round]);
  const [current, ...rest] = round ?? [];
  return (
    <div class="band ruled stack review-queue" ref={frame} tabIndex={-1}>
      <h2 class="eyebrow">{t("Review")}</h2>
      {current ? (
        <>
          <p>
            {rich("From {lesson}.", { lesson: <a href={current.lesson.url}>{current.lesson.title}</a> })}{" "}
            {rest.length > 0 ? t("{n} more after this.", { n: rest.length }) : t("This is the last.")}
          </p>
          <Question key={current.question.id} question={current.question} onReviewed={onAnswer} />
          <p>
            <Button onPress={() => setRound(rest)}>
              {rest.length > 0 ? t("Next question") : t("Finish")} <Icon name="forward" />
            </Button>
          </p>
        </>
      ) : (
        <div class="row spread">
          <p>{outlook(due.length, missed)}</p>
          {missed.length > 0 && (
            <Button
              look={due.length > 0 ? "primary" : undefined}
              onPress={() => setRound(due.length > 0 ? due : missed)}
            >
              {due.length > 0
                ? t("Review now")
                : t("Practise {n, plural, one {# missed question} other {# missed questions}}", {
                    n: missed.length,
                  })}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
