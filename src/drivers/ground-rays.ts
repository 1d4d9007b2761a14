import type { Ray } from "../core/ground/ray.ts";
import { AT_HEIGHT } from "../tracks/world.ts";
import type { Terrain } from "./terrain.ts";

/** No grade steeper than this is expected to go on, and no face steeper than it counts as a bank. */
const STEEPEST = 2;

/** Aims a ray at the first ground at or under a height, and says how high that is: −Infinity over nothing. */
export function castDown(
  world: Pick<Terrain, "castRay">,
  ray: Ray,
  x: number,
  y: number,
  ceiling: number,
): number {
  ray.origin.set(x, y, ceiling + AT_HEIGHT);
  ray.direction.set(0, 0, -1);
  ray.length = Infinity;
  return world.castRay(ray) ? ray.origin.z - ray.length : -Infinity;
}

/** The same, of the ground that stays put. */
export const castDownOnFixed = (
  { castFixedRay }: Terrain,
  ray: Ray,
  x: number,
  y: number,
  ceiling: number,
): number => castDown({ castRay: castFixedRay }, ray, x, y, ceiling);

/** The rise of the face that a ray met, for each metre on the map in a direction. */
export function riseOf({ normal }: Ray, towardX: number, towardY: number): number {
  return -(normal.x * towardX + normal.y * towardY) / Math.max(normal.z, 1 / STEEPEST);
}
