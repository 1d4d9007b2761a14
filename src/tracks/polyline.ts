// Distances and interpolation along lines of points.
import { clamp, hypot } from "../core/math/functions.ts";

/** The distance on the map between two points that start with x and y. */
export const gapBetween = (from: readonly number[], to: readonly number[]): number =>
  hypot(to[0] - from[0], to[1] - from[1]);

/** `from` at a share of 0, `to` at 1, and straight on beyond them. */
export const blend = <Values extends readonly number[]>(from: Values, to: Values, share: number): Values =>
  from.map((value, index) => value + (to[index] - value) * share) as readonly number[] as Values;

/** How far a point is from the piece between two others. */
export function distanceToSegment(
  x: number,
  y: number,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
): number {
  const [runX, runY] = [toX - fromX, toY - fromY];
  const share = clamp(((x - fromX) * runX + (y - fromY) * runY) / (runX * runX + runY * runY) || 0, 0, 1);
  return hypot(fromX + share * runX - x, fromY + share * runY - y);
}

/** In a rising list, the last item at or before a value, and the share of the way from it to the next. */
export function intervalAt(rising: readonly number[], value: number): [index: number, share: number] {
  let [low, high] = [0, rising.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (rising[middle] <= value) low = middle;
    else high = middle;
  }
  return [low, clamp((value - rising[low]) / (rising[high] - rising[low]), 0, 1)];
}
