import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import { Text } from "../quiz/Options";
import { Outcome } from "../ui/Outcome";
import { rich } from "../ui/rich";
import { type Result, rightAnswer } from "./marks";

/** One question or exercise: how many missed it, and what they chose. */
export function Missed({ result }: { result: Result }): JSX.Element {
  const { asked, group, answered, missed, mended, wrong } = result;
  const { kind } = asked;
  const question = typeof kind === "object" ? kind : null;
  return (
    <li class="band ruled stack" data-asked={asked.name}>
      <p class="muted small">
        <a href={asked.anchor ? `${group.url}#${asked.anchor}` : group.url}>{group.title}</a>
        {!question && ` · ${kind === "exercise" ? t("exercise") : t("challenge")}`}
      </p>
      <p class="quote">
        <Text text={asked.title} />
      </p>
      <p class="row">
        <span class="class-share" aria-hidden="true">
          <i style={{ width: `${(100 * missed) / answered}%` }} />
        </span>
        <span>
          {rich("{share}{mended, plural, =0 {} other {<muted>, and # of them got it right later</muted>}}", {
            mended,
            share: (
              <strong>
                {kind === "exercise"
                  ? t("{missed} of {answered} tried it and did not pass", { missed, answered })
                  : t("{missed} of {answered} missed it", { missed, answered })}
              </strong>
            ),
          })}
        </span>
      </p>
      {wrong.length > 0 && (
        <ul class="class-answers">
          {wrong.map(({ answer, students }) => (
            <li key={answer}>
              <strong class="bad">{t("{n} chose", { n: students })}</strong>{" "}
              <span>
                {answer ? <Text text={answer} /> : t("a wrong answer that their file does not hold")}
              </span>
            </li>
          ))}
          {question && (
            <li>
              <Outcome good>{t("Right")}</Outcome>{" "}
              <span>
                <Text text={rightAnswer(question)} />
              </span>
            </li>
          )}
        </ul>
      )}
    </li>
  );
}
