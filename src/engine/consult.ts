import { copy, copyReply, copyRequest } from "./copy";
import type { Answer, Reply, Request } from "./model";
import type { Reading } from "./reply";
import type { Given, Scope } from "./run-setup";
import type { ModelStep } from "./trace";

/** A reading of a reply, with the reply itself. */
export type Said<T> = Reading<T> & { reply: Reply | null };

/** A model's step: pays for it, asks unless the reply is given, and records the reading. */
export async function consult<T>(
  { branch, shared, modelIndex }: Scope,
  kind: ModelStep["kind"],
  label: string,
  request: Request,
  read: (reply: Reply) => Reading<T>,
): Promise<Said<T>> {
  const model = shared.models[modelIndex];
  if (!model) throw new Error(`"${label}" needs a model, and the run has none for it.`);
  const id = branch.begin();
  branch.budget.spend("modelCalls");
  branch.budget.spend("tokens", request.maxTokens);
  const place = branch.place(label, modelIndex);
  const step: ModelStep = {
    id,
    label,
    actor: "model",
    kind,
    model: model.name,
    request: copyRequest(request),
    reply: null,
    output: null,
    error: null,
  };
  branch.steps.push(step);

  const given = shared.given?.get(id);
  const call = { task: shared.task ?? "task", place, request, step: id, signal: shared.signal };
  const answer = given?.actor === "model" ? answerOf(given) : await branch.wait(model.answer(call));
  if (answer.kind === "miss") return branch.latch({ reason: "miss", message: answer.message });
  if (answer.kind === "pause")
    return branch.latch({ reason: "paused", message: `Step ${id} waits for a reply.` });
  if (answer.kind === "error") {
    step.error = { kind: "server", message: answer.message };
    return { ok: false, error: step.error, reply: null };
  }

  const { reply } = answer;
  if (reply.usage) branch.budget.settleTokens(request.maxTokens, reply.usage.input + reply.usage.output);
  const reading = read(reply);
  step.reply = copyReply(reply);
  if (reading.ok) step.output = copy(reading.value);
  else step.error = reading.error;
  return { ...reading, reply };
}

function answerOf(given: Given & { actor: "model" }): Answer {
  return "reply" in given ? { kind: "reply", reply: given.reply } : { kind: "error", message: given.failure };
}
