import type { JSX } from "preact";
import { t } from "../../src/engine/language/messages";
import { type PlanStep, referencesIn, targetOf, type Violation } from "../../src/engine/plans/plan";
import { clip } from "../../src/engine/words";
import { textWidth } from "../ui/text-width";

interface Props {
  steps: readonly PlanStep[];
  earlier: readonly string[];
  violations: readonly Violation[];
}

interface Node {
  name: string;
  id: string | null;
  needs: string[];
  state: "kept" | "broken" | "sound";
  x: number;
  y: number;
}

const [width, boxWidth, boxHeight, rowHeight, perRow] = [228, 106, 28, 54, 2];

/** Clips to a number of columns, of which a Chinese character takes two. */
function clipToColumns(name: string, columns: number): string {
  let length = columns;
  while (textWidth(clip(name, length)) > textWidth("x".repeat(columns))) length -= 1;
  return clip(name, length);
}

function uses({ needs }: { needs: string[] }, { id }: { id: string | null }): boolean {
  return id !== null && needs.includes(id);
}

/** From the edge of one box to the facing edge of the other. */
function arrow(from: Node, to: Node): { line: string; tip: string } {
  const way = to.y >= from.y ? 1 : -1;
  const [start, end] = way > 0 ? [from.y + boxHeight, to.y] : [from.y, to.y + boxHeight];
  return {
    line: `M${from.x} ${start}C${from.x} ${start + 20 * way} ${to.x} ${end - 24 * way} ${to.x} ${end - 4 * way}`,
    tip: `${to.x},${end} ${to.x - 4},${end - 6 * way} ${to.x + 4},${end - 6 * way}`,
  };
}

/** A step sits below every earlier one that it is linked to, so a reference that comes too early points up. */
function place({ steps, earlier, violations }: Props): Node[] {
  const nodes: Node[] = [];
  const rows: Node[][] = [];
  const all = [
    ...earlier.map((id) => ({ name: id, id, needs: [], state: "kept" as const })),
    ...steps.map(({ number, id, tool, args }) => ({
      name: `${number}. ${id ?? tool}`,
      id,
      needs: [...new Set(referencesIn(Object.values(args)).map(({ $ref }) => targetOf(String($ref))))],
      state: violations.some(({ step }) => step === number) ? ("broken" as const) : ("sound" as const),
    })),
  ];
  for (const each of all) {
    const linked = nodes.filter((other) => uses(each, other) || uses(other, each));
    let row = Math.max(0, ...linked.map(({ y }) => y / rowHeight + 1));
    while ((rows[row]?.length ?? 0) >= perRow) row += 1;
    const node = { ...each, x: 0, y: row * rowHeight };
    rows[row] = [...(rows[row] ?? []), node];
    nodes.push(node);
  }
  for (const row of rows)
    for (const [column, node] of row.entries()) node.x = ((column + 0.5) * width) / row.length;
  return nodes;
}

export function Graph(props: Props): JSX.Element {
  const nodes = place(props);
  if (nodes.length === 0) return <p class="muted">{t("No steps yet.")}</p>;
  const edges = nodes.flatMap((to, position) =>
    to.needs.flatMap((need) => {
      const index = nodes.findIndex(({ id }) => id === need);
      const from = nodes[index];
      return from ? { from, to, early: index >= position } : [];
    }),
  );
  const words = edges
    .map(({ from, to, early }) =>
      t("{to} needs {from}{early, select, true {, which is not ready in time} other {}}.", {
        to: to.name,
        from: from.name,
        early,
      }),
    )
    .join(" ");
  const height = Math.max(...nodes.map(({ y }) => y)) + boxHeight;
  return (
    <svg
      class="graph"
      viewBox={`0 -14 ${width} ${height + 28}`}
      role="img"
      aria-label={words || t("No step depends on another.")}
    >
      {edges.map(({ from, to, early }) => (
        <g key={`${from.name} ${to.name}`} data-early={early}>
          <path d={arrow(from, to).line} />
          <polygon points={arrow(from, to).tip} fill="currentColor" />
        </g>
      ))}
      {nodes.map(({ name, x, y, state }) => (
        <g key={name} data-state={state}>
          <rect x={x - boxWidth / 2} y={y} width={boxWidth} height={boxHeight} rx="6" />
          <text x={x} y={y + 18} text-anchor="middle">
            {state === "kept"
              ? t("{name} (kept)", { name: clipToColumns(name, 7) })
              : `${clipToColumns(name, state === "broken" ? 12 : 14)}${state === "broken" ? " ✕" : ""}`}
          </text>
        </g>
      ))}
    </svg>
  );
}
