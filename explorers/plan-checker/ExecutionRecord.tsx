import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { listed, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import type { Executed } from "../../src/engine/plans/execute";
import { referencesIn } from "../../src/engine/plans/plan";
import { ActorBadge } from "../ui/ActorBadge";
import { Icon } from "../ui/Icon";
import { gap } from "../ui/punctuate";
import { Call } from "./Call";

interface Props {
  record: readonly Executed[];
  inCode?: readonly string[];
  /** How it ended. */
  children: ComponentChildren;
}

function resultText(result: unknown): string {
  if (Array.isArray(result))
    return result.map((item, index) => `${index}: ${JSON.stringify(item)}`).join("\n");
  return typeof result === "string" ? result : JSON.stringify(result);
}

/** The calls that were really made, with real values where the plan had references. */
export function ExecutionRecord({ record, inCode = [], children }: Props): JSX.Element {
  const steps = useRef<HTMLOListElement>(null);
  // A step that the reader has just run comes into view. A page that is only being restored stays still.
  useLayoutEffect(() => {
    if (steps.current?.closest(".explorer")?.matches(":focus-within"))
      steps.current.lastElementChild?.scrollIntoView({ block: "nearest" });
  }, [record.length]);
  return (
    <div class="band ruled stack">
      <p class="eyebrow">{t("What happened")}</p>
      <ol class="stack snug plan-steps" ref={steps}>
        {record.map((done) => {
          const { number, id, tool, args } = done.step;
          const filled = referencesIn(Object.values(args)).map(({ $ref }) => String($ref));
          return (
            <li
              key={number}
              class="stack snug boxed"
              data-number={number}
              data-broken={done.status !== "done"}
            >
              <p>
                <ActorBadge actor={done.status === "blocked" || inCode.includes(tool) ? "code" : "tool"} />{" "}
                <Call tool={tool} args={done.args} />
              </p>
              {filled.length > 0 && (
                <p class="muted">{t("Filled in from {references}.", { references: listed(filled) })}</p>
              )}
              {done.status === "done" ? (
                <pre class="raw">
                  {id !== null && <strong>{`${id}\n`}</strong>}
                  {resultText(done.result)}
                </pre>
              ) : (
                <p class="fault violation">
                  <Icon name="wrong" />
                  <span>
                    <strong>
                      {done.status === "blocked" ? t("Stopped before the call.") : t("The call failed.")}
                    </strong>
                    {gap()}
                    {retell(done.message)}
                  </span>
                </p>
              )}
            </li>
          );
        })}
      </ol>
      {children}
    </div>
  );
}
