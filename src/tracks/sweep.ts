import type { Hull } from "../core/body/hull.ts";
import type { RigidBody } from "../core/body/rigid-body.ts";
import type { Plane } from "../core/ground/plane.ts";
import { Vector3 } from "../core/math/vector.ts";
import { keepCandidate } from "./contact-reduction.ts";
import { ConvexPart } from "./convex-part.ts";
import { TriangleList } from "./mesh-search.ts";
import type { Triangle } from "./triangle.ts";
import type { World } from "./world.ts";

type Boundary = Pick<Plane, "normal" | "height">;

/** A part of a car as it moves through a substep, and the triangles in its way. All is in the body's axes. */
export class Sweep {
  readonly part = new ConvexPart();
  readonly travel = new Vector3();
  /** How far it may stray from that path. */
  margin = 0;
  readonly found = new TriangleList();
  /** Whether the contacts in hand have no friction. */
  frictionless = false;
  private readonly world: World;

  constructor(world: World) {
    this.world = world;
  }

  /** Puts the hull's candidate at a point of the part. */
  placeCandidate(point: Vector3, hull: Hull): void {
    const { strut, radius } = this.part;
    const contact = hull.candidate();
    contact.restCenter.copy(point);
    if (strut !== undefined) contact.restCenter.subtract(strut.mount).add(strut.restMount);
    contact.radius = radius;
    contact.locate();
  }

  /** Gives the candidate its plane. */
  setPlane({ normal, height }: Boundary, hull: Hull): void {
    const contact = hull.candidate();
    const { center } = contact;
    contact.normal.copy(normal);
    contact.gap = height + normal.x * center.x + normal.y * center.y + normal.z * center.z - contact.radius;
  }

  /** Keeps the candidate against a plane of a triangle, if it is near enough to matter. */
  keep(plane: Boundary, triangle: Triangle, body: RigidBody, hull: Hull): void {
    const { travel } = this;
    const contact = hull.candidate();
    const { normal, radius } = contact;
    this.setPlane(plane, hull);
    const closing = -(normal.x * travel.x + normal.y * travel.y + normal.z * travel.z);
    if (contact.gap > this.margin + radius + Math.max(closing, 0)) return;
    hull.setSurface(this.world.surfaceOn(triangle, body.position));
    contact.friction =
      triangle.isWall || this.frictionless || this.part.strut !== undefined ? 0 : hull.friction;
    keepCandidate(hull, travel);
  }

  /** However the body is crushed, a ball about its centre of mass stays on its side of a face. */
  holdCore(plane: Boundary, triangle: Triangle, body: RigidBody, hull: Hull): void {
    this.placeCandidate(this.part.core, hull);
    hull.candidate().locateRigidly();
    this.keep(plane, triangle, body, hull);
  }
}
