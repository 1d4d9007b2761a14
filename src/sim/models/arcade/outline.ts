import { square } from "../../math/functions.ts";
import type { Point } from "../../params/param.ts";
import type { ArcadeSpec } from "./params.ts";

/** The body's polygon and what follows from it. Points are [forward, left]. */
export interface Outline {
  /** Counter-clockwise. */
  hull: Point[];
  area: number;
  mass: number;
  centroid: Point;
  /** About the centroid, and about the origin of the points; kg·m². */
  inertia: number;
  originInertia: number;
}

const turnsLeft = (a: Point, b: Point, c: Point): boolean =>
  (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]);

/** Andrew's monotone chain. */
function convexHull(points: readonly Point[]): Point[] {
  const chain = (sorted: readonly Point[]): Point[] => {
    const kept: Point[] = [];
    for (const point of sorted) {
      while (kept.length > 1 && !turnsLeft(kept[kept.length - 2], kept[kept.length - 1], point)) kept.pop();
      kept.push(point);
    }
    return kept.slice(0, -1);
  };
  const sorted = [...points].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [...chain(sorted), ...chain(sorted.reverse())];
}

export function outlineOf({ carbody, carparams }: ArcadeSpec): Outline {
  const hull = convexHull(carbody.body_vertices.map(([right, forward]): Point => [forward, 0 - right]));
  // A fan of triangles from the first corner, which keeps precision when the origin is far off.
  const [baseX, baseY] = hull[0];
  let area = 0;
  let momentX = 0;
  let momentY = 0;
  let polar = 0;
  for (let i = 2; i < hull.length; i++) {
    const [ax, ay] = [hull[i - 1][0] - baseX, hull[i - 1][1] - baseY];
    const [bx, by] = [hull[i][0] - baseX, hull[i][1] - baseY];
    const triangle = (ax * by - ay * bx) / 2;
    area += triangle;
    momentX += (triangle * (ax + bx)) / 3;
    momentY += (triangle * (ay + by)) / 3;
    polar += (triangle * (ax * ax + ax * bx + bx * bx + ay * ay + ay * by + by * by)) / 6;
  }
  const mass = area * carparams.body_density;
  const centroid: Point = [baseX + momentX / area, baseY + momentY / area];
  const inertia = (polar - (square(momentX) + square(momentY)) / area) * carparams.body_density;
  const originInertia = inertia + mass * (square(centroid[0]) + square(centroid[1]));
  return { hull, area, mass, centroid, inertia, originInertia };
}
