import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { Button } from "../ui/Button";
import type { Prepared } from "../ui/build/declare";
import { Explorer } from "../ui/frame/Explorer";
import { ShareLink } from "../ui/frame/ShareLink";
import { useExplorerState } from "../ui/state/use-explorer-state";
import type { DecisionGuide as declared } from "./build";
import { asMarkdown, decisionOf, walkGuide } from "./walk-guide";

type Props = Prepared<typeof declared>;

export default function DecisionGuide({ id, guide, lessons }: Props): JSX.Element {
  const state = useExplorerState(id);
  const { fields } = state;
  const answers = fields.answers?.split("-") ?? [];
  const walk = walkGuide(guide, answers);
  const decision = decisionOf(walk);
  return (
    <Explorer
      state={state}
      label={t("Decision guide")}
      source={t("Written by the author. It gives a place to start, and a measurement has the last word.")}
    >
      {walk.asked.map(({ ask, answers: options, chosen }, depth) => (
        <div key={ask} class="band">
          <fieldset class="stack snug">
            <legend class="quote">
              {depth + 1}. {ask}
            </legend>
            {options.map((option) => (
              <label key={option.id} class="tick">
                <input
                  type="radio"
                  name={`${id}-${depth}`}
                  checked={option === chosen}
                  // Later answers stay, and count again if they still fit.
                  onChange={() =>
                    state.choose({ answers: Object.assign([...answers], { [depth]: option.id }).join("-") })
                  }
                />
                {option.text}
              </label>
            ))}
          </fieldset>
        </div>
      ))}
      <div class="band stack">
        <div role="status" class="inset stack snug">
          <p class="eyebrow">{t("Start with")}</p>
          {decision ? (
            <p class="heading guide-title">{decision.title}</p>
          ) : (
            <p class="muted">{t("Answer the question above to go on.")}</p>
          )}
        </div>
        {decision && (
          <>
            <p>{decision.summary}</p>
            {decision.points.map(([heading, text]) => (
              <p key={heading}>
                <strong>{heading}</strong> {text}
              </p>
            ))}
            <Copy key={fields.answers} text={asMarkdown(decision, walk)} />
            <p class="row">
              <a class="share" href={`${lessons}${walk.advice?.lesson}/`}>
                {t("See it in a lesson")}
              </a>
              <ShareLink link={state.link()}>{t("Link to this result")}</ShareLink>
            </p>
          </>
        )}
      </div>
    </Explorer>
  );
}

/** A plain-HTTP host has no clipboard, so there the text is shown and selected. */
function Copy({ text }: { text: string }): JSX.Element {
  const [state, setState] = useState<"ready" | "copied" | "shown">("ready");
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => box.current?.select(), [state]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setState("copied");
    } catch {
      setState("shown");
    }
  };
  return (
    <>
      <p class="row">
        <Button look="primary" onPress={copy}>
          {t("Copy for a design document")}
        </Button>
        <span class="muted" role="status">
          {{ ready: "", copied: t("Copied, as Markdown."), shown: t("Copy it from here.") }[state]}
        </span>
      </p>
      {state === "shown" && (
        <textarea ref={box} readOnly rows={8} aria-label={t("The decision, as Markdown")} value={text} />
      )}
    </>
  );
}
