import { Vector3 } from "../../math/vector.ts";
import type { Hull } from "./hull.ts";
import type { RigidBody } from "./rigid-body.ts";
import type { Strut } from "./strut.ts";

/** What a sprung car asks of its surroundings. A track implements it, and so does a game's own world. */
export interface Ground {
  /** m/s², in the world's axes. */
  readonly gravity: Vector3;
  /** Called before each step, to find what the car could reach during it. */
  survey(body: RigidBody, hull: Hull): void;
  /** Each substep: calls `strut.meet` with whatever is under each wheel, and sets `strut.surface`. */
  castWheels(body: RigidBody, struts: readonly Strut[]): void;
  /** Each substep: adds the body's contacts to the hull. A world that collides the body itself adds none. */
  touchBody(body: RigidBody, hull: Hull, struts: readonly Strut[]): void;
}

/** A plane as the body sees it. */
export class Plane {
  /** In the body's axes. */
  readonly normal = new Vector3();
  /** How far the centre of mass is above it. */
  height = 0;
  /** How far the centre of mass moves toward it in a substep; never negative. */
  approach = 0;

  /** From a point on it and its unit normal, both in the world. */
  through(point: Vector3, normal: Vector3, { position, frame }: RigidBody): this {
    this.height =
      (position.x - point.x) * normal.x +
      (position.y - point.y) * normal.y +
      (position.z - point.z) * normal.z;
    frame.toLocal(this.normal.copy(normal));
    return this;
  }

  /** From its normal in the world. */
  findApproach({ x, y, z }: Vector3, { velocity, h }: RigidBody): this {
    this.approach = Math.max(-h * (velocity.x * x + velocity.y * y + velocity.z * z), 0);
    return this;
  }
}
