import type { JSX } from "preact";
import type { Message, Request, ToolCall } from "../../src/engine/model";
import type { ModelStep } from "../../src/engine/trace";
import { count } from "../../src/engine/words";
import { formatNumber, formatSeconds } from "../../src/measure/format";

function withCalls(text: string, calls: readonly ToolCall[] = []): string {
  return [text, ...calls.map((call) => `${call.name}(${call.arguments})`)].filter(Boolean).join("\n");
}

function MessageView({ message }: { message: Message }): JSX.Element {
  return (
    <div>
      <p class="eyebrow">{message.role}</p>
      <pre class="raw">{withCalls(message.content, message.toolCalls)}</pre>
    </div>
  );
}

/** The whole request, exactly. The last message is what changes from call to call, so it starts in view. */
export function PromptView({
  request: { messages, schema, tools, temperature, maxTokens },
}: {
  request: Request;
}): JSX.Element {
  const earlier = messages.slice(0, -1);
  return (
    <>
      {earlier.length > 0 && (
        <details>
          <summary>{count(earlier.length, "earlier message")}: instructions, examples and history</summary>
          <div class="stack">
            {earlier.map((message, index) => (
              <MessageView key={index} message={message} />
            ))}
          </div>
        </details>
      )}
      {messages.slice(-1).map((message) => (
        <MessageView key="last" message={message} />
      ))}
      {(schema ?? tools) && (
        <details>
          <summary>{schema ? "The schema that the reply must fit" : "The tools on offer"}</summary>
          <pre class="raw">{JSON.stringify(schema ?? tools, null, 2)}</pre>
        </details>
      )}
      <p class="muted">
        Temperature {temperature}, and at most {maxTokens} tokens.
      </p>
    </>
  );
}

export function RawReply({ step: { reply, model, error } }: { step: ModelStep }): JSX.Element {
  if (!reply) return <p class="muted">{error?.message ?? "No reply is recorded for this call."}</p>;
  return (
    <>
      <pre class="raw">{withCalls(reply.text, reply.toolCalls)}</pre>
      <p class="muted">
        {model} read {formatNumber(reply.usage?.input ?? null)} tokens and wrote{" "}
        {formatNumber(reply.usage?.output ?? null)}, in {formatSeconds(reply.ms)}.
        {error && ` ${error.message}`}
      </p>
    </>
  );
}
