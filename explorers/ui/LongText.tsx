import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../src/engine/language/messages";
import { Button } from "./Button";
import { download } from "./download";

const firstShown = 8000;
/** Laying out much more than this at once stalls a page. */
const mostShown = 256_000;

/** Text of any length. `raw` sets it as a block of code. */
export function LongText({ text, raw = false }: { text: string; raw?: boolean }): JSX.Element {
  const [shown, setShown] = useState(firstShown);
  const Holder = raw ? "pre" : "span";
  return (
    <>
      <Holder class={raw ? "raw" : "long-text"} lang="en">
        {text.slice(0, shown)}
      </Holder>
      {text.length > shown && (
        <span class="row">
          <span class="muted">{t("{n, number} more characters.", { n: text.length - shown })}</span>
          {shown < mostShown && (
            <Button look="text" onPress={() => setShown(shown * 2)}>
              {t("Show more")}
            </Button>
          )}
          <Button look="text" onPress={() => download("text.txt", text, "text/plain")}>
            {t("Download all of it")}
          </Button>
        </span>
      )}
    </>
  );
}
