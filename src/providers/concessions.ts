import type { Request } from "../engine/model";
import { withoutBounds } from "./schema-support";

/**
 * What servers are known to refuse, each with the words that give it away. They are learnt from the
 * refusal and not from a list of hosts and models, which would be out of date within months.
 * The first match wins, so a refused keyword comes before a refused schema.
 */
export const concessions = {
  max_completion_tokens: {
    sign: /max_completion_tokens/,
    concerns: () => true,
    note: "The server refuses max_tokens, so the limit is sent as max_completion_tokens.",
  },
  effort: {
    sign: /tools with reasoning_effort/,
    concerns: ({ tools }) => tools !== undefined,
    note: "The server takes tools over Chat Completions only with reasoning off, so calls with tools are sent with the effort at none. Responses allows both.",
  },
  reasoning_content: {
    sign: /reasoning_content/,
    concerns: ({ messages }) => messages.some(({ role }) => role === "assistant"),
    note: "The server wants reasoning with every earlier turn, so a turn that has none is sent with an empty one.",
  },
  thought_signature: {
    sign: /thought_signature/,
    concerns: ({ messages }) => messages.some(({ toolCalls }) => toolCalls),
    note: "The server wants a thought signature with every earlier tool call, so a call that this model did not make is marked as having none.",
  },
  temperature: {
    sign: /\btemperature\b/,
    concerns: () => true,
    note: "The server refuses a temperature, so the model samples at its own default.",
  },
  seed: {
    sign: /\bseed\b/,
    concerns: () => true,
    note: "The server refuses a seed, so none is sent.",
  },
  logprobs: {
    sign: /logprobs/i,
    concerns: ({ logprobs }) => logprobs === true,
    note: "The server refuses logprobs, so replies carry no label probabilities.",
  },
  parallel: {
    sign: /parallel_tool_calls/,
    concerns: ({ tools }) => tools !== undefined,
    note: "The server refuses parallel_tool_calls, so the model may make several calls at once.",
  },
  bounds: {
    sign: /\b(?:(?:min|max)(?:Length|Items)|pattern)\b|['"`](?:minimum|maximum)['"`]/,
    concerns: ({ schema }) => schema !== undefined,
    note: "The server refuses bounds such as maxLength in a schema, so they are sent as descriptions. Replies are still checked against them.",
  },
  schema: {
    sign: /response_format|json_schema|text\.format|output_config/,
    concerns: ({ schema }) => schema !== undefined,
    note: "The server refuses JSON schemas, so the schema is added to the prompt and nothing enforces it. Replies are still checked against it.",
  },
} satisfies Record<string, { sign: RegExp; concerns(request: Request): boolean; note: string }>;

export type Concession = keyof typeof concessions;
export const allConcessions = Object.keys(concessions).filter(
  (name): name is Concession => name in concessions,
);

/** The first of `open` that would answer the server's complaint. */
export function concessionFor(
  complaint: string,
  request: Request,
  open: readonly Concession[],
): Concession | undefined {
  return open.find((name) => concessions[name].concerns(request) && concessions[name].sign.test(complaint));
}

/** The request as it goes on the wire. The recording keeps the original, so its key is the same everywhere. */
export function conceded(request: Request, made: ReadonlySet<Concession>): Request {
  const { schema, messages } = request;
  if (!schema) return request;
  if (!made.has("schema"))
    return made.has("bounds") ? { ...request, schema: withoutBounds(schema) } : request;
  const demand = `Answer with one JSON object that fits this JSON Schema:\n${JSON.stringify(schema)}`;
  const [first, ...rest] = messages;
  return {
    ...request,
    messages:
      first?.role === "system"
        ? [{ ...first, content: `${first.content}\n\n${demand}` }, ...rest]
        : [{ role: "system", content: demand }, ...messages],
  };
}
