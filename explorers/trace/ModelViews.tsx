import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Image } from "../../src/engine/image";
import { t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import type { Request, ToolCall } from "../../src/engine/model";
import type { ModelStep } from "../../src/engine/trace";
import { formatNumber, formatSeconds } from "../../src/measure/format";
import { Button } from "../ui/Button";
import { LongText } from "../ui/LongText";
import { Pictures } from "../ui/runs/Pictures";

function withCalls(text: string, calls: readonly ToolCall[] = []): string {
  return [text, ...calls.map((call) => `${call.name}(${call.arguments})`)].filter(Boolean).join("\n");
}

export function Json({ value }: { value: unknown }): JSX.Element {
  return <LongText raw text={useMemo(() => JSON.stringify(value, null, 2) ?? "", [value])} />;
}

export interface ShownMessage {
  role: string;
  text: string;
  images?: readonly Image[];
}

function MessageView({ role, text, images }: ShownMessage): JSX.Element {
  return (
    <div>
      <p class="eyebrow" lang="en">
        {role}
      </p>
      <Pictures images={images} />
      <LongText raw text={text} />
    </div>
  );
}

/** The last message is what changes from call to call, so it starts in view. Only what is shown is asked for. */
export function Messages({ length, at }: { length: number; at(index: number): ShownMessage }): JSX.Element {
  const [shown, setShown] = useState(40);
  const earlier = length - 1;
  const from = Math.max(earlier - shown, 0);
  return (
    <>
      {earlier > 0 && (
        <details>
          <summary>
            {t(
              "{n, plural, one {# earlier message} other {# earlier messages}}: instructions, examples and history",
              { n: earlier },
            )}
          </summary>
          <div class="stack">
            {from > 0 && (
              <Button look="text" onPress={() => setShown(shown * 2)}>
                {t("Show more ({n, number} before these)", { n: from })}
              </Button>
            )}
            {Array.from({ length: earlier - from }, (_message, index) => (
              <MessageView key={from + index} {...at(from + index)} />
            ))}
          </div>
        </details>
      )}
      {length > 0 && <MessageView {...at(earlier)} />}
    </>
  );
}

/** The whole request, exactly. */
export function PromptView({ request }: { request: Request }): JSX.Element {
  const { messages, schema, tools, temperature, maxTokens } = request;
  const at = (index: number): ShownMessage => {
    const { role = "", content = "", images, toolCalls } = messages[index] ?? {};
    return { role, images, text: withCalls(content, toolCalls) };
  };
  return (
    <>
      <Messages length={messages.length} at={at} />
      {(schema ?? tools) && (
        <details>
          <summary>{schema ? t("The schema that the reply must fit") : t("The tools on offer")}</summary>
          <Json value={schema ?? tools} />
        </details>
      )}
      <p class="muted">
        {t("Temperature {temperature}, and at most {maxTokens} tokens.", { temperature, maxTokens })}
      </p>
    </>
  );
}

export function RawReply({ step: { reply, model, error } }: { step: ModelStep }): JSX.Element {
  if (!reply)
    return <p class="muted">{error ? retell(error.message) : t("No reply is recorded for this call.")}</p>;
  return (
    <>
      <LongText raw text={withCalls(reply.text, reply.toolCalls)} />
      <p class="muted">
        {t("{model} read {input} tokens and wrote {output}, in {time}.", {
          model,
          input: formatNumber(reply.usage?.input ?? null),
          output: formatNumber(reply.usage?.output ?? null),
          time: formatSeconds(reply.ms),
        })}
        {error && ` ${retell(error.message)}`}
      </p>
    </>
  );
}
