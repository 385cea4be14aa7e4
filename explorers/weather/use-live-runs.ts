import { useState } from "preact/hooks";
import type { Model } from "../../src/engine/model";
import type { Session } from "../live/session";
import type { Purpose } from "../live/tape";
import { useLive } from "../live/use-live";
import { viewWith } from "./run-settings";
import type { Settings, WeatherData } from "./settings";
import type { WeatherView } from "./view";

export interface LiveRuns {
  source: Session;
  name: string;
  purpose: Purpose;
  /** Whether the live model answers in place of the recordings. */
  chosen: boolean;
  choose(chosen: boolean): void;
  /** Changes whenever `replay` may give another result for the same settings. */
  version: number;
  /** The run on the replies that have come so far. It sends nothing, so typing and sliding cost nothing. */
  replay(): Promise<WeatherView>;
  ask(): void;
  asking: boolean;
  problem: string | null;
}

export function useLiveRuns(settings: Settings, data: WeatherData): LiveRuns | null {
  const live = useLive();
  const [chosenOne, setChosenOne] = useState<Session | null>(null);
  const [asking, setAsking] = useState(false);
  const [failed, setFailed] = useState<{ at: string; why: string } | null>(null);
  const at = JSON.stringify(settings);
  if (!live) return null;

  const purpose =
    settings.input === "sentence"
      ? { case: "weather", design: "router" }
      : { case: "weather-plans", design: "planner" };
  const runOn = async (model: Model): Promise<WeatherView> => viewWith(model, settings, data);
  const ask = async (): Promise<void> => {
    if (asking) return;
    setChosenOne(live);
    setAsking(true);
    setFailed(null);
    const { missed, message } = await runOn(live.start(purpose));
    setAsking(false);
    if (missed) setFailed({ at, why: message });
  };
  return {
    source: live,
    name: live.name,
    purpose,
    chosen: chosenOne === live,
    choose: (chosen) => setChosenOne(chosen ? live : null),
    version: live.tape(purpose).calls.size,
    replay: () => runOn(live.replay(purpose)),
    ask,
    asking,
    problem: chosenOne === live && failed?.at === at ? failed.why : null,
  };
}
