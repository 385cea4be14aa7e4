import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import type { Model } from "../../src/engine/model";
import type { Trace } from "../../src/engine/trace";
import { LivePanel } from "../live/LivePanel";
import type { Purpose } from "../live/tape";
import { useLive } from "../live/use-live";
import { Waiting } from "../live/Waiting";
import { Alert } from "../ui/Alert";
import { Button } from "../ui/Button";

/** About 3,000 tokens, which a small model's context can hold. */
const longest = 10_000;

interface Props {
  purpose: Purpose;
  /** What the model would be sent. */
  text: string;
  /** Runs the real design. */
  run(model: Model): Promise<Trace>;
  onCopied(fields: unknown): void;
}

/** Has the reader's live model fill in the fields. */
export function AskLive({ purpose, text, run, onCopied }: Props): JSX.Element {
  const live = useLive();
  const [news, setNews] = useState<{ waiting?: true; problem?: string }>({});
  const wanted = useRef(true);
  useEffect(
    () => () => {
      wanted.current = false;
    },
    [],
  );
  async function ask(model: Model): Promise<void> {
    if (text.length > longest)
      return setNews({
        problem: t(
          "The text is over the limit of {longest, number} characters for a model. Type the fields.",
          { longest },
        ),
      });
    setNews({ waiting: true });
    const { steps, stop } = await run(model);
    if (!wanted.current) return;
    const step = steps.find((each) => each.actor === "model");
    if (step?.output) onCopied(step.output);
    setNews(step?.output ? {} : { problem: step?.error?.message ?? stop.message });
  }
  return (
    <>
      <p class="row">
        {live && text !== "" && (
          <Button look="primary" onPress={news.waiting ? null : () => ask(live.start(purpose))}>
            {t("Have {model} copy the fields", { model: live.name })}
          </Button>
        )}
        <LivePanel />
      </p>
      {live && (
        <p class="muted small">
          {t(
            "That sends the text, and not the file, to your model's server. The exchange is kept in this browser.",
          )}
        </p>
      )}
      {news.waiting && <Waiting />}
      <Alert>{news.problem}</Alert>
    </>
  );
}
