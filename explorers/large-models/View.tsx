import type { JSX } from "preact";
import { msg, t } from "../../src/engine/language/messages";
import { formatDollars, formatInterval, formatNumber, formatPercent } from "../../src/measure/format";
import { median } from "../../src/measure/statistics";
import type { Prepared } from "../ui/build/declare";
import { dollarAxis } from "../ui/chart/axis";
import { Bars } from "../ui/chart/Bars";
import { Chart } from "../ui/chart/Chart";
import { frontierChart } from "../ui/chart/frontier";
import { bracketed, commas } from "../ui/punctuate";
import { Table } from "../ui/Table";
import type { LargeModels } from "./build";

type Board = Prepared<typeof LargeModels>;

const kinds = { retrieval: msg("retrieval"), workflow: msg("workflow"), agent: msg("agent") };
function Frontier({ models, tasks }: Board): JSX.Element {
  return (
    <>
      <div class="band stack">
        <p class="eyebrow">
          {t("{n} large models in one agent, on {tasks} other tasks", { n: models.length, tasks })}
        </p>
        <Chart {...frontierChart(models, dollarAxis(t("Cost of a task")))} />
      </div>
      <details class="band ruled">
        <summary>{t("Every model's figures")}</summary>
        <Table
          caption={t("Large models")}
          rows={models}
          columns={[
            {
              title: t("Model"),
              cell: ({ name, onFrontier }) => (
                <>
                  {name} {onFrontier && <span class="tag">{t("frontier")}</span>}
                </>
              ),
            },
            { title: t("Solved"), cell: ({ accuracy }) => formatPercent(accuracy) },
            { title: t("95% interval"), roomy: true, cell: ({ interval }) => formatInterval(interval) },
            { title: t("A task"), cell: ({ cost }) => formatDollars(cost) },
            {
              title: t("Median calls"),
              note: t("solved, failed"),
              roomy: true,
              cell: ({ calls }) => commas([calls.solved, calls.failed].map(String)),
            },
          ]}
        />
      </details>
    </>
  );
}

function Designs({ sameModel }: Board): JSX.Element {
  return (
    <div class="band stack">
      <p class="eyebrow">{t("One model in several designs: the share of tasks solved")}</p>
      {sameModel.map(({ model, designs }) => (
        <div key={model}>
          <strong>{model}</strong>
          <Bars
            label={model}
            most={100}
            bars={designs.map(({ system, kind, percent, attempts, checked }) => ({
              title: bracketed(
                system,
                commas([t(kinds[kind]), attempts !== "1" && t("several tries"), !checked && t("unchecked")]),
              ),
              value: `${percent.toFixed(1)}%`,
              parts: [{ size: percent, colour: kind === "agent" ? "model" : "code" }],
            }))}
          />
        </div>
      ))}
      <p class="muted small">
        {t(
          '"Several tries" means that the entry makes two or more attempts at a task, and "unchecked" that the SWE-bench team has not checked it.',
        )}
      </p>
    </div>
  );
}

function Calls({ models }: Board): JSX.Element {
  const longer = models.filter(({ calls }) => calls.failed > calls.solved).length;
  const more = median(models.map(({ calls }) => calls.failed / calls.solved - 1));
  const most = Math.max(...models.map(({ calls }) => calls.solved));
  return (
    <div class="band stack">
      <p class="eyebrow">{t("Model calls in a median run")}</p>
      <Chart
        x={{ title: t("In a solved run"), format: formatNumber }}
        y={{ title: t("In a failed run"), format: formatNumber }}
        told={t("For each model, the calls in a failed run against those in a solved one.")}
        series={[
          {
            title: t("As many in both"),
            colour: "muted",
            line: "dashed",
            points: [0, most].map((x) => ({ x, y: x })),
          },
          {
            title: t("A model"),
            colour: "model",
            mark: "circle",
            points: models.map(({ calls }) => ({ x: calls.solved, y: calls.failed })),
          },
        ]}
      />
      <p>
        {t(
          "A failed run takes more calls than a solved one on {n} of the {total} models, and {more} more on the median model.",
          { n: longer, total: models.length, more: formatPercent(more) },
        )}
      </p>
    </div>
  );
}

const views = { frontier: Frontier, designs: Designs, calls: Calls };

export function View(board: Board): JSX.Element {
  const Shown = views[board.view];
  return (
    <section class="explorer not-content" aria-label={t("Large models: {view}", { view: board.view })}>
      <Shown {...board} />
      <p class="provenance">{board.credit}</p>
    </section>
  );
}
