import type { JSX } from "preact";
import { render } from "preact-render-to-string";
import type { Actor } from "../../src/engine/trace";
import { clip, count } from "../../src/engine/words";
import { differingTasks } from "../../src/measure/differing-tasks";
import { formatNumber } from "../../src/measure/format";
import type { Score } from "../../src/measure/pairs/gaps";
import { shortlist } from "../../src/measure/pairs/shortlist";
import type { DesignReport, Report } from "../../src/measure/report";
import { designCells, pairCells } from "../../src/measure/report-cells";
import type { Tally } from "../../src/measure/tally";
import { dollarAxis, percentAxis } from "../ui/chart/axis";
import { type ChartProps, Drawing } from "../ui/chart/Drawing";
import { frontierChart, type Plotted } from "../ui/chart/frontier";

export interface Reported {
  title: string;
  report: Report;
  tally: Tally;
  /** The gates that were failed. */
  failures?: string[];
  /** Where the figures come from. */
  notes?: string[];
  /** By task, what it asks. */
  texts?: Map<string, string>;
  /** By design, who picks its steps. */
  leads?: Map<string, Actor>;
}

const mostTasks = 500;

/** One page that needs no server, network or script. */
export function reportPage(reported: Reported, css: string): string {
  const { title, report, failures = [], notes = [] } = reported;
  const designs = [...report.designs].sort((a, b) => b.accuracy - a.accuracy);
  const chart = chartOf(designs, reported.leads);
  const { pairs, note } = shortlist(report);
  return `<!doctype html>${render(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>{`Results: ${title}`}</title>
        <style dangerouslySetInnerHTML={{ __html: css }} />
      </head>
      <body>
        <main class="explorer">
          <h1>Results: {clip(title, 200)}</h1>
          <p class="muted">
            {count(designs.length, "design")} on {formatNumber(reported.tally.taskNames.length)} tasks.{" "}
            {notes.join(" ")}
          </p>
          <Sentences kind="failures" of={failures.map((failure) => `Failed: ${failure}`)} />
          <Sentences kind="warnings" of={report.warnings} />
          <h2>Accuracy</h2>
          <div class="chart">
            <Drawing {...chart} size="wide" width={820} height={400} />
            <Drawing {...chart} size="narrow" width={340} height={400} />
          </div>
          <Cells
            label="Designs"
            cells={designCells(
              numbered(designs)
                ? designs.map((row, at) => ({ ...row, design: `${at + 1}. ${row.design}` }))
                : designs,
            )}
          />
          {pairs.length > 0 && (
            <>
              <h2>Head to head</h2>
              <p class="muted">Each pair is tested on the tasks that both have. {note}</p>
              <div class="pairs">
                <Cells label="Pairs" cells={pairCells(pairs, report.pairs.length > 1)} />
              </div>
              <Differing {...reported} order={designs.map(({ design }) => design)} />
            </>
          )}
        </main>
      </body>
    </html>,
  )}\n`;
}

function Sentences({ kind, of }: { kind: string; of: readonly string[] }): JSX.Element | null {
  if (of.length === 0) return null;
  return (
    <ul class={kind}>
      {of.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
    </ul>
  );
}

const priced = (designs: readonly DesignReport[]): boolean => designs.some(({ costPer1000 }) => costPer1000);

/** Names that would not fit under their columns give way to the table's numbers. */
const numbered = (designs: readonly DesignReport[]): boolean =>
  !priced(designs) && (designs.length > 8 || designs.some(({ design }) => design.length > 12));

/** Without costs, the designs stand side by side. */
function chartOf(designs: readonly DesignReport[], leads?: Map<string, Actor>): ChartProps {
  if (!priced(designs))
    return {
      x: {
        title: "Design",
        categories: designs.map(({ design }, at) => (numbered(designs) ? String(at + 1) : design)),
      },
      y: percentAxis("Tasks right"),
      series: [
        {
          colour: "model",
          fill: "faint",
          points: designs.map(({ accuracy, interval }, x) => ({ x, y: accuracy, interval })),
        },
      ],
    };
  const rows = designs.map(
    (row): Plotted => ({ ...row, cost: row.costPer1000, actor: leads?.get(row.design) ?? "model" }),
  );
  return frontierChart(rows, dollarAxis("Cost of 1,000 tasks"));
}

function Scrolling({ label, children }: { label: string; children: JSX.Element[] }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
    <section class="scrolls" tabIndex={0} aria-label={label}>
      <table>{children}</table>
    </section>
  );
}

function Head({ names }: { names: readonly string[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name} scope="col">
            <span>{name}</span>
          </th>
        ))}
      </tr>
    </thead>
  );
}

function Cells({ label, cells: [names = [], ...rows] }: { label: string; cells: string[][] }): JSX.Element {
  return (
    <Scrolling label={label}>
      <Head names={names} />
      <tbody>
        {rows.map(([first, ...others], row) => (
          <tr key={row}>
            <th scope="row">{first}</th>
            {others.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </Scrolling>
  );
}

function Outcome({ score: { right, runs } }: { score: Score }): JSX.Element {
  if (runs === 0) return <td class="muted">–</td>;
  const kind = right === runs ? "right" : right === 0 ? "wrong" : "mixed";
  return <td class={kind}>{runs > 1 ? `${right}/${runs}` : right ? "✓" : "✗"}</td>;
}

function Differing({ tally, texts, order }: Reported & { order: string[] }): JSX.Element {
  const designs = order.flatMap((name) => tally.designs.filter((design) => design.name === name));
  const { shown, total } = differingTasks(designs, tally.taskNames.length, mostTasks);
  return (
    <div class={designs.length > 4 ? "differing many" : "differing"}>
      <h2>The tasks that differ</h2>
      <p class="muted">
        The designs score differently on {count(total, "task")}.
        {total > shown.length && ` These are the ${shown.length} with the widest gaps.`}
        {total > 0 && " ✓ is right, ✗ wrong, and 2/3 right in two runs of three."}
      </p>
      {total > 0 && (
        <Scrolling label="Tasks that differ">
          <Head names={["task", ...order]} />
          <tbody>
            {shown.map(({ task, scores }) => {
              const name = tally.taskNames[task] ?? "";
              return (
                <tr key={task}>
                  <th scope="row">
                    {clip(name, 120)} <span class="muted">{clip(texts?.get(name) ?? "", 140)}</span>
                  </th>
                  {scores.map((score, column) => (
                    <Outcome key={column} score={score} />
                  ))}
                </tr>
              );
            })}
          </tbody>
        </Scrolling>
      )}
    </div>
  );
}
