import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Execution } from "../../src/cases/automation/platform/workflow";
import { formatClock, formatMeasure, type Measure, tally } from "../../src/cases/automation/tally";
import { msg, t } from "../../src/engine/language/messages";
import { retell } from "../../src/engine/language/retell";
import { Button } from "../ui/Button";
import type { Prepared } from "../ui/build/declare";
import { Choices } from "../ui/Choices";
import { Chart } from "../ui/chart/Chart";
import { Explorer } from "../ui/frame/Explorer";
import { Icon } from "../ui/Icon";
import { useExplorerState } from "../ui/state/use-explorer-state";
import { Tallies } from "../ui/Tallies";
import type { AutomationSimulator as declared } from "./build";
import { Controls } from "./Controls";
import { History, Latest } from "./History";
import { PlatformDiagram } from "./PlatformDiagram";
import { useSimulation } from "./use-simulation";
import "./automation.css";

const speeds = [1, 10, 100].map((speed) => ({ value: String(speed), title: `${speed}×` }));
/** Any count of those that are `bad` is a failure. */
const tallied: { measure: Measure; title: string; bad?: true }[] = [
  { measure: "invoices", title: msg("invoices") },
  { measure: "payments", title: msg("payments") },
  { measure: "held", title: msg("held by a gate") },
  { measure: "failed", title: msg("failed"), bad: true },
  { measure: "extra payments", title: msg("extra payments"), bad: true },
  { measure: "overpaid", title: msg("overpaid"), bad: true },
];

type Props = Prepared<typeof declared>;

export default function AutomationSimulator({ id, material, script, show }: Props): JSX.Element {
  const state = useExplorerState(id);
  const player = useSimulation(state, material, script);
  const [opened, open] = useState<Execution | null>(null);
  const { simulation, playing } = player;
  const { busy, platform, now } = simulation;
  const totals = tally(simulation);
  const { bucketMs, peaks } = platform.queue.depths();
  const [unit, unitMs] = now > 120_000 ? [t("Minutes"), 60_000] : [t("Seconds"), 1000];
  return (
    <Explorer
      state={state}
      class="automation"
      label={t("Automation simulator: {id}", { id })}
      source={t(
        "Simulated, on a virtual clock: the times, limits and faults are the author's. Each invoice is a renumbered copy of one of {n} model-written invoices, with the fields that {model} really read in it. The gates and the ledger are the invoice chain's own code.",
        { n: material.papers.length, model: material.model },
      )}
    >
      {player.problem && (
        <p class="load-error" role="alert">
          {t("This link cannot be played, so the usual start is shown. {problem}", {
            problem: retell(player.problem),
          })}
        </p>
      )}
      <PlatformDiagram simulation={simulation} />
      <Controls player={player} show={show} />
      {/* What a press led to comes straight after the buttons, where the reader is looking. */}
      <div class="band stack">
        <Latest simulation={simulation} quiet={playing} onOpen={open} />
        <Tallies
          quiet={playing}
          of={Object.fromEntries(
            tallied.map(({ measure, title, bad }) => [
              t(title),
              <span key={measure} class={bad && totals[measure] > 0 ? "bad" : undefined}>
                {formatMeasure(measure, totals[measure])}
              </span>,
            ]),
          )}
        />
        <div class="row">
          <span class="tag">{t("Simulated")}</span>
          <strong class="automation-clock">{formatClock(now)}</strong>
          <Button aria-label={playing ? t("Pause") : t("Play")} aria-disabled={!busy} onPress={player.toggle}>
            <Icon name={playing ? "pause" : "play"} />
          </Button>
          <Choices
            label={t("Speed")}
            options={speeds}
            value={String(player.speed)}
            onChoose={(speed) => player.setSpeed(Number(speed))}
          />
          <Button aria-disabled={!busy} onPress={player.skip}>
            {t("Skip to the end")}
          </Button>
          <Button look="text" push onPress={player.restart}>
            {t("Start again")}
          </Button>
        </div>
      </div>
      <div class="band halves">
        <History simulation={simulation} chosen={opened} onOpen={open} />
        {show.includes("load") && (
          <Chart
            x={{ title: unit }}
            y={{ title: t("Queue depth: {most, number} at most", { most: totals["deepest queue"] }) }}
            series={[
              {
                colour: "code",
                line: "area",
                points: peaks.map((y, index) => ({ x: (index * bucketMs) / unitMs, y })),
              },
            ]}
          />
        )}
      </div>
    </Explorer>
  );
}
