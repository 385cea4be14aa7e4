import type { Answer, Model } from "../../engine/model";
import { type ReplayCall, replayModel } from "../../engine/replay";
import type { Outage, Scenario, Sentence } from "./content";

/**
 * Replays a free-standing request, which has no task id. A reply still needs the exact request.
 * Several scenarios can share one, and those with the same sources down are tried first.
 */
export function recordedModel(
  name: string,
  calls: readonly ReplayCall[],
  sentences: readonly Sentence[],
  scenarios: readonly Scenario[],
  down: readonly Outage[],
): Model {
  const replay = replayModel(name, calls);
  const differs = (scenario: Scenario): number =>
    Number([...scenario.down].sort().join() !== [...down].sort().join());
  const tasks = [...sentences, ...[...scenarios].sort((a, b) => differs(a) - differs(b))];
  return {
    name,
    async answer(call): Promise<Answer> {
      for (const { id } of tasks) {
        const answer = await replay.answer({ ...call, task: id });
        if (answer.kind !== "miss") return answer;
      }
      return {
        kind: "miss",
        message: `No reply by ${name} is recorded for this ${call.place.startsWith("route") ? "sentence" : "situation"}.`,
      };
    },
  };
}
