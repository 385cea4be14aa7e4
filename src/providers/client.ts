import type { Answer, Model, ModelCall, Reply, Request } from "../engine/model";
import type { Attempt, RecordedCall } from "../engine/recording";
import { describeProblems, isObject, parse } from "../engine/schema";
import { clip } from "../engine/words";
import { type Concession, conceded, concessionFor, concessions } from "./concessions";
import { type Exchange, refusal, type Server, ServerRefusal, send } from "./http";
import { listModels, Unlisted } from "./model-list";
import { findListed, isSameModel } from "./model-name";
import type { Protocol } from "./protocol";
import { breaksSchema } from "./schema-support";
import { errorIn, serverWords, turnsPromptDown } from "./server-error";
import { type Tuning, withExtra } from "./tuning";

export type Completed = Pick<RecordedCall, "answer" | "attempts">;

export interface ClientOptions extends Tuning {
  model: string;
  seed: number;
  /** The name that replies bear, where `model` is an alias for it. */
  servedAs?: string;
  /** Hears each of `notes` as it is learnt. */
  onNote?(note: string): void;
}

const mostEmptyInARow = 3;
export const emptyAdvice =
  "A reasoning model spends its token limit on thinking: record with --effort none, or give it room with --reasoning-tokens.";
/** The least that every protocol takes. */
const greeting: Request = { messages: [{ role: "user", content: "Hi" }], temperature: 1, maxTokens: 16 };

export function isEmpty(answer: Answer): boolean {
  if (answer.kind !== "reply") return false;
  const { text, toolCalls, finish } = answer.reply;
  return finish !== "refusal" && text.trim() === "" && !toolCalls?.length;
}

/** A live model: one server, one protocol. It throws an `Outage` or a `ServerRefusal` when it gets no reply. */
export class Client implements Model {
  readonly name: string;
  /** What the user should know about this server: what it refuses, and what it ignores. */
  readonly notes: string[] = [];
  /** The model behind `name`, if that is an alias or a deployment. */
  servedAs: string | undefined;
  private readonly made = new Set<Concession>();
  private readonly server: Server;
  private emptyInARow = 0;

  constructor(
    private readonly protocol: Protocol,
    server: Server,
    private readonly options: ClientOptions,
  ) {
    this.name = options.model;
    this.servedAs = options.servedAs;
    this.server = { ...server, headers: protocol.headers(server.key) };
  }

  listModels(signal?: AbortSignal): Promise<string[]> {
    return listModels({ ...this.server, signal });
  }

  /**
   * Proves the address, the key and the name, or throws. Aliases and Azure's deployments are on no list, so
   * an unlisted name is tried. That proves nothing where any name is answered, so a made-up one goes first.
   */
  async checkModel(signal?: AbortSignal): Promise<void> {
    const listed = await this.listModels(signal);
    if (findListed(this.servedAs ?? this.name, listed)) return;
    const greet = (model: string): Promise<Exchange | null> =>
      this.negotiate(greeting, model, signal).catch((error: unknown) => {
        if (error instanceof ServerRefusal) return null;
        throw error;
      });
    const own = (await greet("no-such-model")) ? null : await greet(this.name);
    if (!own) throw new Unlisted(this.server.baseUrl, this.name, listed);
    this.servedAs ??= modelOf(own.body);
    this.note(`The server does not list ${this.name}, and answers for it as ${this.servedAs ?? "itself"}.`);
  }

  async answer({ request, signal }: ModelCall): Promise<Answer> {
    return (await this.complete(request, signal)).answer;
  }

  /** `signal` ends the call at once, which then throws the signal's reason. */
  async complete(request: Request, signal?: AbortSignal): Promise<Completed> {
    if (this.emptyInARow >= mostEmptyInARow) {
      this.emptyInARow = 0;
      throw new ServerRefusal(`${mostEmptyInARow} replies in a row were empty. ${emptyAdvice}`);
    }
    const sent = { ...request, maxTokens: request.maxTokens + (this.options.reasoningTokens ?? 0) };
    const exchange = await this.negotiate(sent, this.name, signal);
    const { status, body, attempts } = exchange;
    if (turnsPromptDown(status, body)) {
      const message = `The server turned the prompt down: ${serverWords(body, this.server.key)}`;
      return { answer: { kind: "error", message }, attempts };
    }
    const answer = { kind: "reply", reply: this.read(exchange, sent) } as const;
    this.inspect(answer, sent);
    return { answer, attempts };
  }

  /** A refused setting is given up and the call sent again. Each can be given up once, so this ends. */
  private async negotiate(request: Request, model: string, signal?: AbortSignal): Promise<Exchange> {
    const { protocol, server, options } = this;
    const attempts: Attempt[] = [];
    while (true) {
      // A copy, since a call in flight beside this one may make the same concession first.
      const made = new Set(this.made);
      const body = protocol.toBody(conceded(request, made), { ...options, model, made });
      const exchange = await send({ ...server, signal }, protocol.path, withExtra(body, options.extra ?? {}));
      const { status, ms } = exchange;
      attempts.push(...exchange.attempts);
      if ((status === 200 && !errorIn(exchange.body)) || turnsPromptDown(status, exchange.body))
        return { ...exchange, attempts };
      const words = serverWords(exchange.body, server.key);
      // An effort that the user chose is never changed.
      const open = protocol.concessions.filter(
        (each) => !made.has(each) && !(each === "effort" && options.effort),
      );
      const concession = [400, 403, 422].includes(status) && concessionFor(words, request, open);
      if (!concession) throw refusal(server, protocol.path, exchange);
      attempts.splice(-1, 1, { status, ms, problem: words });
      this.made.add(concession);
      this.note(concessions[concession].note);
    }
  }

  private read({ body, ms }: Exchange, request: Request): Reply {
    const by = modelOf(body);
    if (by && !isSameModel(this.name, by) && !isSameModel(this.servedAs ?? this.name, by))
      throw new ServerRefusal(
        `The reply is from "${clip(by, 100)}", and "${this.name}" was asked for, so it is not kept. If the one is an alias of the other, record with --served-as.`,
      );
    const parsed = parse(this.protocol.answer, body);
    if (!parsed.ok)
      throw new ServerRefusal(
        `The server's answer is not in the form of ${this.protocol.title}: ${describeProblems(parsed.problems)}.`,
      );
    const reply = this.protocol.toReply(parsed.value, ms, request);
    // Some servers say "stop" of a reply that thought until its limit.
    const spent = (reply.usage?.output ?? 0) >= request.maxTokens && isEmpty({ kind: "reply", reply });
    return spent ? { ...reply, finish: "length" } : reply;
  }

  /** The reply stands whatever is found here. */
  private inspect(answer: { kind: "reply"; reply: Reply }, { schema, maxTokens }: Request): void {
    const { reply } = answer;
    const empty = isEmpty(answer);
    this.emptyInARow = empty ? this.emptyInARow + 1 : 0;
    if (empty && reply.finish === "length")
      this.note(`A reply used up its token limit before its first word. ${emptyAdvice}`);
    if (!empty && schema && !this.made.has("schema") && breaksSchema(reply, schema))
      this.note(
        `The server ignores the schema over ${this.protocol.title}: a reply did not fit it. Such replies count as malformed. Another protocol may enforce it.`,
      );
    if (reply.usage && reply.usage.output - (reply.usage.reasoning ?? 0) > maxTokens + 1)
      this.note("The server ignores the token limit: a reply was longer than it allows.");
  }

  private note(note: string): void {
    if (this.notes.includes(note)) return;
    this.notes.push(note);
    this.options.onNote?.(note);
  }
}

function modelOf(body: unknown): string | undefined {
  return isObject(body) && typeof body.model === "string" && body.model !== "" ? body.model : undefined;
}
