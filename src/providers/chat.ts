import * as z from "zod/mini";
import type { Message, Reply, Request } from "../engine/model";
import type { RecordedCall } from "../engine/recording";
import { describeProblems, parse } from "../engine/schema";
import { address, type Exchange, Outage, type Server, ServerRefusal, send, serverWords } from "./http";

export type Completed = Pick<RecordedCall, "answer" | "attempts">;

const Completion = z.object({
  choices: z.tuple(
    [
      z.object({
        finish_reason: z.nullish(z.string()),
        message: z.object({
          content: z.nullish(z.string()),
          refusal: z.nullish(z.string()),
          tool_calls: z.nullish(
            z.array(
              z.object({ id: z.string(), function: z.object({ name: z.string(), arguments: z.string() }) }),
            ),
          ),
        }),
        logprobs: z.nullish(
          z.object({ content: z.nullish(z.array(z.object({ token: z.string(), logprob: z.number() }))) }),
        ),
      }),
    ],
    z.unknown(),
  ),
  usage: z.nullish(z.object({ prompt_tokens: z.int(), completion_tokens: z.int() })),
});

const ModelList = z.object({ data: z.array(z.object({ id: z.string() })) });

export async function listModels(server: Server): Promise<string[]> {
  const exchange = await send({ ...server, mostAttempts: 1 }, "models").catch((error: unknown) => {
    if (!(error instanceof Outage)) throw error;
    throw new ServerRefusal(
      `Cannot reach ${address(server, "models")}: ${error.attempts[0]?.problem} Is the server running and ready?`,
    );
  });
  if (exchange.status !== 200) throw refusal(server, "models", exchange);
  const parsed = parse(ModelList, exchange.body);
  if (!parsed.ok)
    throw new ServerRefusal(
      `${address(server, "models")} did not answer with a list of models. The base address usually ends in /v1.`,
    );
  return parsed.value.data.map(({ id }) => id);
}

/** One call to an OpenAI-compatible Chat Completions server. */
export async function complete(
  server: Server,
  model: string,
  seed: number,
  request: Request,
): Promise<Completed> {
  const exchange = await send(server, "chat/completions", toBody(model, seed, request));
  const { status, body, ms, attempts } = exchange;
  if (status === 400 && /context[ _](size|length|window)/i.test(JSON.stringify(body))) {
    return {
      answer: { kind: "error", message: `The server turned the prompt down: ${serverWords(body, server)}` },
      attempts,
    };
  }
  if (status !== 200) throw refusal(server, "chat/completions", exchange);
  const parsed = parse(Completion, body);
  if (!parsed.ok)
    throw new ServerRefusal(
      `The server's answer is not a chat completion: ${describeProblems(parsed.problems)}.`,
    );
  return { answer: { kind: "reply", reply: toReply(parsed.value, ms) }, attempts };
}

function refusal(server: Server, path: string, { status, body }: Exchange): ServerRefusal {
  if (status === 401 || status === 403) {
    const cause = server.key
      ? "refused the key"
      : "needs a key, and none was given. Put it in WHO_DECIDES_API_KEY";
    return new ServerRefusal(`${server.baseUrl} ${cause} (HTTP ${status}).`);
  }
  const hint = status === 404 ? " The base address usually ends in /v1." : "";
  return new ServerRefusal(
    `${address(server, path)} answered HTTP ${status}, ${serverWords(body, server)}.${hint}`,
  );
}

function toBody(
  model: string,
  seed: number,
  { messages, schema, tools, temperature, maxTokens, logprobs }: Request,
): unknown {
  return {
    model,
    messages: messages.map(toWireMessage),
    temperature,
    seed,
    max_tokens: maxTokens,
    ...(schema && {
      response_format: { type: "json_schema", json_schema: { name: "reply", strict: true, schema } },
    }),
    ...(tools && {
      tools: tools.map((tool) => ({ type: "function", function: tool })),
      tool_choice: "auto",
      parallel_tool_calls: false,
    }),
    ...(logprobs && { logprobs: true, top_logprobs: 1 }),
  };
}

function toWireMessage({ role, content, toolCalls, toolCallId }: Message): unknown {
  const tool_calls = toolCalls?.map(({ id, ...call }) => ({ id, type: "function", function: call }));
  return { role, content, tool_calls, tool_call_id: toolCallId };
}

function toReply(
  { choices: [{ message, finish_reason, logprobs }], usage }: z.infer<typeof Completion>,
  ms: number,
): Reply {
  const refused = Boolean(message.refusal) || finish_reason === "content_filter";
  return {
    text: message.content ?? message.refusal ?? "",
    toolCalls: message.tool_calls?.map(({ id, function: call }) => ({ id, ...call })),
    finish: refused ? "refusal" : finish_reason === "length" ? "length" : "stop",
    usage: usage ? { input: usage.prompt_tokens, output: usage.completion_tokens } : null,
    ms,
    logprobs: logprobs?.content?.map(({ token, logprob }) => [token, logprob]),
  };
}
