import { InputError } from "../engine/input-error";
import type { Answer, Model } from "../engine/model";
import { tryModel } from "../measure/routers/model-router";
import type { Routed, Split } from "../measure/routers/trial";
import { readPrices } from "../project/case-content";
import { Outage, ServerRefusal } from "../providers/http";
import { clientFrom, type EndpointOptions } from "./endpoint";
import { fail, warn } from "./output";
import { Progress } from "./progress";

export interface ModelOptions extends EndpointOptions {
  baseUrl?: string;
  model?: string;
}

/** Null if no model is asked for. A failure of the server becomes a miss, so that earlier answers are kept. */
export async function reachModel({ baseUrl, model, ...options }: ModelOptions): Promise<Model | null> {
  if (!baseUrl && !model) return null;
  if (!baseUrl || !model) throw new InputError("--base-url and --model go together.");
  const client = clientFrom({ ...options, baseUrl, model }, { onNote: warn });
  await client.checkModel();
  return {
    name: model,
    async answer({ request }): Promise<Answer> {
      try {
        return (await client.complete(request)).answer;
      } catch (error) {
        if (error instanceof Outage || error instanceof ServerRefusal)
          return { kind: "miss", message: error.message };
        throw error;
      }
    },
  };
}

export async function measureModel(
  splits: readonly Split[],
  local: readonly Routed[],
  model: Model,
): Promise<Routed[]> {
  const progress = new Progress(splits.reduce((sum, { test }) => sum + test.length, 0));
  const prices = readPrices();
  const { routed, stopped } = await tryModel(splits, local, model, prices, () =>
    progress.finish(true, model.name),
  );
  progress.end();
  if (stopped) fail(`The model stopped early. ${stopped}`);
  return routed;
}
