import type { Hull } from "../body/hull.ts";
import type { RigidBody } from "../body/rigid-body.ts";
import { GRAVITY } from "../constants.ts";
import type { int } from "../math/int.ts";
import { Vector3 } from "../math/vector.ts";
import type { Strut } from "../suspension/strut.ts";
import { TireCache } from "../wheels/tire-cache.ts";
import type { Incline } from "./incline.ts";
import type { Ray } from "./ray.ts";
import { SurfaceTable } from "./surface-table.ts";
import { TARMAC } from "./surfaces.ts";
import type { Walls } from "./walls.ts";

/** What one car asks of its surroundings. A track implements it, and so does a game's own world. */
export abstract class Ground {
  /** m/s², in the world's axes. */
  readonly gravity = new Vector3().set(0, 0, -GRAVITY);
  readonly incline: Incline;
  /** The surface everywhere, unless `varied` says that `surfaceAt` must be asked. */
  surface: int = TARMAC;
  varied = false;
  /** What each surface does to this car. */
  surfaces = new SurfaceTable(0);
  /** A track shares tires among its cars. */
  tires = new TireCache();
  /** A road's walls as a car that does not ride meets them. The others meet walls in `collide`. */
  walls: Walls | undefined = undefined;
  /** Whether it has hills of its own, on which even a car that does not ride is drawn. */
  hasTerrain = false;
  /** The z of the highest thing on it, above the incline; a ray from there misses nothing. */
  top = 0;

  constructor(incline: Incline) {
    this.incline = incline;
  }

  /** The surface under a point of the world. */
  surfaceAt(_point: Vector3): int {
    return this.surface;
  }

  /** After `broadPhase`, to place a car: how far the highest ground at a place is above the incline. */
  reliefAt(_x: number, _y: number): number {
    return 0;
  }

  /** After `broadPhase`: whether all that the car can reach is flat and level. */
  isLevelNearby(): boolean {
    return this.incline.slope.sin === 0;
  }

  /** Whether the ray meets anything, however far it reaches. A ray that starts inside a solid passes out of it. */
  abstract castRay(ray: Ray): boolean;

  /** As `castRay`, but past anything that can move, such as crates and other cars. */
  castFixedRay(ray: Ray): boolean {
    return this.castRay(ray);
  }

  /** Before each step: finds what is within the hull's `reach`. */
  abstract broadPhase(body: RigidBody, hull: Hull): void;

  /** Each substep: calls `strut.restOn` with whatever is under each wheel, and sets `strut.surface`. */
  abstract castWheels(body: RigidBody, struts: readonly Strut[]): void;

  /** Each substep: adds the body's contacts to the hull. A world that collides the body itself adds none. */
  abstract collide(body: RigidBody, hull: Hull, struts: readonly Strut[]): void;
}
