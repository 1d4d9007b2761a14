import { MathUtils } from "three";
import type { Point, Range } from "../../../../schema/param.ts";
import type { BodySize } from "./styles.ts";

/** Half of a box with its corners rounded off: the share of the full width, from tail to nose. */
const ROUNDED: readonly Point[] = [
  [0, 0.88],
  [0.008, 0.93],
  [0.03, 0.975],
  [0.1, 1],
  [0.88, 1],
  [0.96, 0.96],
  [0.99, 0.89],
  [1, 0.83],
];

/** Reads a line through points that are sorted by their first number. */
export function along(line: readonly Point[], at: number): number {
  const next = line.findIndex(([place]) => place > at);
  if (next <= 0) return line[next === 0 ? 0 : line.length - 1][1];
  const [[from, low], [to, high]] = [line[next - 1], line[next]];
  return MathUtils.mapLinear(at, from, to, low, high);
}

/** The body seen from above, counter-clockwise. */
export function planOf({ outline, length, width, center: [x, y] }: BodySize): readonly Point[] {
  if (outline) return outline;
  const side = (sign: number): Point[] =>
    ROUNDED.map(([place, share]) => [x + (place - 0.5) * length, y + (sign * share * width) / 2]);
  return [...side(-1), ...side(1).reverse()];
}

/** The right and left edges of a convex plan at `x`. Beyond an end, they are that end's. */
export function edgesAt(plan: readonly Point[], x: number): Range {
  let [rear, front, right, left] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const [place] of plan) {
    rear = Math.min(rear, place);
    front = Math.max(front, place);
  }
  const at = MathUtils.clamp(x, rear, front);
  plan.forEach(([fromX, fromY], i) => {
    const [toX, toY] = plan[(i + 1) % plan.length];
    if ((at - fromX) * (at - toX) > 0) return;
    // An edge that runs straight across gives its start, and the next edge gives its end.
    const y = fromX === toX ? fromY : MathUtils.mapLinear(at, fromX, toX, fromY, toY);
    right = Math.min(right, y);
    left = Math.max(left, y);
  });
  return [right, left];
}
