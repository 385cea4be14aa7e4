import { textWidth } from "../text-width";
import type { Spot } from "./targets";

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** A point of a series that asks for a label. */
interface Wanted extends Spot {
  text: string;
  series: number;
}

export interface Label {
  spot: Wanted;
  text: string;
  /** The name that a number stands for, where the name had no room. */
  standsFor?: string;
  box: Box;
  /** Where a line from the mark ends, for a label that is not plainly beside it. */
  leader: Spot | null;
}

const height = 14;
const beside = 11;
const slopes = [0, -35, 35, -60, 60, -90, 90].map((degrees) => (degrees * Math.PI) / 180);

export function distance({ x, y }: Spot, { left, right, top, bottom }: Box): number {
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Spots along a straight line, close enough that no label fits between them. */
export function spotsAlong(from: Spot, to: Spot): Spot[] {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 7);
  return Array.from({ length: steps }, (_each, step) => ({
    x: from.x + ((to.x - from.x) * step) / steps,
    y: from.y + ((to.y - from.y) * step) / steps,
  }));
}

/**
 * Labels spots in the order given. No label covers a mark, a label or a leader, and each keeps off `lines`
 * where it can. A name with no room becomes a number, and a number with no room is left out.
 */
export function placeLabels(
  wanted: readonly Wanted[],
  marks: readonly Spot[],
  lines: readonly Spot[],
  plot: Box,
): Label[] {
  const boxes: Box[] = [];
  const leaders: Spot[] = [];
  const place = (spot: Wanted, text: string, reaches: readonly number[]): Label | null => {
    const width = textWidth(text);
    const others = marks.filter(({ x, y }) => x !== spot.x || y !== spot.y);
    let best: { label: Label; cost: number; crossed: Spot[] } | undefined;
    for (const reach of reaches)
      for (const slope of slopes)
        for (const side of [1, -1]) {
          const end = { x: spot.x + side * reach * Math.cos(slope), y: spot.y + reach * Math.sin(slope) };
          const upright = Math.abs(slope) > 1.5;
          const left = upright ? end.x - width / 2 : side > 0 ? end.x + 1 : end.x - 1 - width;
          const top = end.y - (height / 2) * (1 - Math.sin(slope));
          const box = { left, right: left + width, top, bottom: top + height };
          const within = (spots: readonly Spot[], gap: number): number =>
            spots.filter((each) => distance(each, box) < gap).length;
          if (left < plot.left || box.right > plot.right || top < plot.top || box.bottom > plot.bottom)
            continue;
          if (
            reach >= (best?.cost ?? Infinity) ||
            boxes.some((other) => overlap(box, other)) ||
            within(others, 8) ||
            within(leaders, 2)
          )
            continue;
          const mistaken = within(others, distance(spot, box) + 4) > 0;
          const crossed = reach > beside ? spotsAlong(spot, end) : [];
          if (crossed.some((each) => boxes.some((other) => distance(each, other) === 0))) continue;
          const cost = reach + 4 * Math.abs(slope) + 7 * within(lines, 1) + (mistaken ? 40 : 0);
          if (cost < (best?.cost ?? Infinity))
            best = {
              label: { spot, text, box, leader: mistaken || reach > beside ? end : null },
              cost,
              crossed,
            };
        }
    if (best) boxes.push(best.label.box);
    leaders.push(...(best?.crossed ?? []));
    return best?.label ?? null;
  };
  let numbered = 0;
  return wanted.flatMap((spot) => {
    const named = place(spot, spot.text, [beside, 22, 36]);
    if (named) return named;
    const number = place(spot, String(numbered + 1), [beside, 22, 36, 52, 70, 90]);
    if (number) numbered += 1;
    return number ? { ...number, standsFor: spot.text } : [];
  });
}
