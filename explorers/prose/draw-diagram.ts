import dagre from "@dagrejs/dagre";
import * as z from "zod/mini";
import { InputError } from "../../src/engine/input-error";
import { t } from "../../src/engine/language/messages";
import { type Actor, actors } from "../../src/engine/trace";
import { unknownName } from "../../src/engine/words";
import { actorWord } from "../ui/ActorBadge";
import { bracketed } from "../ui/punctuate";
import { textWidth } from "../ui/text-width";

export const DiagramSpec = z.strictObject({
  title: z.string(),
  /** By id: who acts, and what they do. */
  nodes: z.record(z.string(), z.tuple([z.enum(actors), z.string()])),
  /** From, to, and an optional label. */
  edges: z.array(z.tuple([z.string(), z.string(), z.optional(z.string())])),
});
export type DiagramSpec = z.infer<typeof DiagramSpec>;

export interface Drawing {
  width: number;
  height: number;
  nodes: { actor: Actor; text: string; x: number; y: number; width: number; height: number }[];
  edges: { path: string; tip: string; label: string | undefined; x: number; y: number }[];
}

export function draw({ nodes, edges }: DiagramSpec, direction: "LR" | "TB"): Drawing {
  const graph = new dagre.graphlib.Graph().setGraph({
    rankdir: direction,
    ranksep: direction === "LR" ? 40 : 30,
    nodesep: 22,
    marginx: 2,
    marginy: 2,
  });
  for (const [id, [, text]] of Object.entries(nodes))
    graph.setNode(id, { width: Math.max(96, textWidth(text, 13, 7) + 24), height: 54 });
  for (const [from, to, label = ""] of edges) {
    const unknown = [from, to].find((id) => !Object.hasOwn(nodes, id));
    if (unknown !== undefined) throw new InputError(unknownName("node", unknown, Object.keys(nodes)));
    graph.setEdge(from, to, { width: textWidth(label, 12, 6.5), height: label ? 16 : 0, labelpos: "c" });
  }
  dagre.layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    nodes: Object.entries(nodes).map(([id, [actor, text]]) => {
      const { x, y, width, height } = graph.node(id);
      return { actor, text, x: x - width / 2, y: y - height / 2, width, height };
    }),
    edges: edges.map(([from, to, label]) => {
      const { points, x = 0, y = 0 } = graph.edge(from, to);
      return { ...arrow(points), label, x, y };
    }),
  };
}

function arrow(points: { x: number; y: number }[]): { path: string; tip: string } {
  const [before = { x: 0, y: 0 }, end = before] = points.slice(-2);
  const degrees = (Math.atan2(end.y - before.y, end.x - before.x) * 180) / Math.PI;
  return {
    path: `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`,
    tip: `translate(${end.x} ${end.y}) rotate(${degrees})`,
  };
}

/** The diagram in words, for a reader who cannot see it. */
export function describe({ nodes, edges }: DiagramSpec): string {
  const names = new Map(
    Object.entries(nodes).map(([id, [actor, text]]) => [id, bracketed(text, actorWord(actor))]),
  );
  return edges
    .map(([from, to, label]) => {
      const values = { from: names.get(from), to: names.get(to), label };
      return label ? t("{from} leads to {to}: {label}.", values) : t("{from} leads to {to}.", values);
    })
    .join(" ");
}
