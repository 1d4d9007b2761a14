import { blend, distanceToSegment, gapBetween } from "./polyline.ts";
import type { RoadPoint, RoadSpec } from "./track.ts";

/** In road widths: room to stop past each end of a stage. */
const RUN_OFF = 8;

/** The mean of the full width, m. */
export const meanWidth = (points: readonly RoadPoint[]): number =>
  points.reduce((sum, point) => sum + point[2] + point[3], 0) / points.length;

function isNear(points: readonly RoadPoint[], [x, y]: RoadPoint, reach: number): boolean {
  return points.slice(1).some(([toX, toY], index) => {
    const [fromX, fromY] = points[index];
    return distanceToSegment(x, y, fromX, fromY, toX, toY) < reach;
  });
}

/** The point so many metres straight on from an end of a stage. */
export function beyond(points: readonly RoadPoint[], end: "start" | "finish", metres: number): RoadPoint {
  const [tip, inner] = end === "start" ? points : points.slice(-2).reverse();
  const [x, y] = blend(tip, inner, -metres / gapBetween(tip, inner));
  return [x, y, tip[2], tip[3]];
}

/** How many metres the road goes on past an end of a stage. It stops short of any other part of the road. */
export function runOffOf({ points, closed }: RoadSpec, end: "start" | "finish" = "finish"): number {
  if (closed !== false) return 0;
  const width = meanWidth(points);
  let length = width / 2;
  for (let next = width; next < (RUN_OFF + 0.1) * width; next += width / 2) {
    const [start, finish] = [beyond(points, "start", next), beyond(points, "finish", next)];
    const rest = end === "start" ? [...points, finish] : [start, ...points];
    if (isNear(rest, end === "start" ? start : finish, 0.9 * width)) break;
    length = next;
  }
  return length;
}

/** These points of a road, and a stage's run-off at each end. */
export function withRunOff(spec: RoadSpec, points: readonly RoadPoint[]): readonly RoadPoint[] {
  if (spec.closed !== false) return points;
  const [start, finish] = (["start", "finish"] as const).map((end) =>
    beyond(spec.points, end, runOffOf(spec, end)),
  );
  return [start, ...points, finish];
}
