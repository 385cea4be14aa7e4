import { groupBy } from "../../../engine/collections";
import type { Tokens } from "../messages/turn";

export interface SpanNode {
  id: string;
  parent: string | null;
  /** What the span says it is. One that says nothing but carries usage may still be a model call. */
  role: "model" | "tool" | "agent" | "code" | "unrelated";
  name: string;
  tokens: Tokens | null;
}

/** One trace's spans. Parents may be missing, and a broken file may even have them in a ring. */
export class SpanTree<Span extends SpanNode> {
  readonly #byId: Map<string, Span>;

  constructor(readonly spans: readonly Span[]) {
    this.#byId = new Map(spans.map((span) => [span.id, span]));
  }

  parentOf({ id, parent }: Span): Span | undefined {
    return parent === null || parent === id ? undefined : this.#byId.get(parent);
  }

  /** Every span above one of `spans`, short of any that `stops` the climb. Each is visited once. */
  above(spans: readonly Span[], stops: (span: Span) => boolean = () => false): Set<Span> {
    const found = new Set<Span>();
    for (const span of spans) {
      for (let up = this.parentOf(span); up && !found.has(up) && !stops(up); up = this.parentOf(up))
        found.add(up);
    }
    return found;
  }

  /** Parents repeat their children's usage. A model call that holds a tool's own model calls is not such a parent. */
  innermost(spans: readonly Span[]): Span[] {
    const outer = this.above(spans);
    const wrapping = this.above(spans, ({ role }) => role === "tool");
    return spans.filter((span) => !(span.role === "model" ? wrapping : outer).has(span));
  }

  /** For each span under one of `holders`, the nearest such holder. */
  nearest(holders: readonly Span[]): Map<Span, Span> {
    const children = groupBy(this.spans, (span) => this.parentOf(span));
    const held = new Map(holders.map((holder) => [holder, holder]));
    // A map's iterator also visits what is added on the way.
    for (const [span, holder] of held)
      for (const child of children.get(span) ?? []) if (!held.has(child)) held.set(child, holder);
    return held;
  }
}
