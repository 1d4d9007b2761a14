import { Vector3 } from "three";
import { Ray } from "../../../../core/ground/ray.ts";
import type { World } from "../../../../tracks/world.ts";

export type Solids = Pick<World, "castRay">;

/** Casts rays at a track, in three's vectors. */
export class Sightline {
  /** Of the last hit. The normal is on the side of the ray's origin. */
  readonly point = new Vector3();
  readonly normal = new Vector3();
  /** Its place in the world's `surfaces`. */
  surface = 0;
  private readonly ray = new Ray();

  /** The distance to the first hit within `length`, or Infinity. `direction` is of unit length. */
  cast(solids: Solids, from: Vector3, direction: Vector3, length: number): number {
    const { ray } = this;
    ray.origin.set(from.x, from.y, from.z);
    ray.direction.set(direction.x, direction.y, direction.z);
    ray.length = length;
    if (!Number.isFinite(from.lengthSq() + direction.lengthSq() + length) || !solids.castRay(ray))
      return Infinity;
    this.point.copy(from).addScaledVector(direction, ray.length);
    this.normal.copy(ray.normal);
    this.surface = ray.surface;
    return ray.length;
  }
}
