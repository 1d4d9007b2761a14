import type { Hull } from "../body/hull.ts";
import type { RigidBody } from "../body/rigid-body.ts";
import type { int } from "../math/int.ts";
import { Vector3 } from "../math/vector.ts";
import { LEAST_UPRIGHT, type Strut } from "../suspension/strut.ts";
import { hasStopped, holdCenterOfMass, holdParticles, holdWheel } from "./backstops.ts";
import { Ground } from "./ground.ts";
import { Plane } from "./plane.ts";
import type { Ray } from "./ray.ts";

/** Endless flat ground along an incline, through the origin. */
export class PlaneGround extends Ground {
  protected readonly origin = new Vector3();
  private readonly floor = new Plane();

  override castRay(ray: Ray): boolean {
    const { normal } = this.incline;
    const { origin, direction } = ray;
    const above = origin.x * normal.x + (origin.z - this.origin.z) * normal.z;
    const descent = -(direction.x * normal.x + direction.z * normal.z);
    if (above < 0 || descent <= 0 || above > descent * ray.length) return false;
    ray.length = above / descent;
    ray.normal.copy(normal);
    ray.surface = this.surface;
    return true;
  }

  override broadPhase(_body: RigidBody, _hull: Hull): void {
    // There is nothing on it to find.
  }

  override castWheels(body: RigidBody, struts: readonly Strut[]): void {
    const floor = this.floor.through(this.origin, this.incline.normal, body);
    for (let index: int = 0; index < struts.length; index++) {
      const strut = struts[index];
      strut.restOn(floor);
      strut.surface = this.surface;
    }
  }

  override collide(body: RigidBody, hull: Hull, struts: readonly Strut[]): void {
    const { normal } = this.incline;
    const floor = this.floor.through(this.origin, normal, body).findApproach(normal, body);
    if (!hull.clears(floor)) this.collideHull(floor, body, hull);
    if (floor.normal.z <= LEAST_UPRIGHT && hasStopped(body))
      this.collideOverturned(floor, body, hull, struts);
  }

  private collideHull(floor: Plane, body: RigidBody, hull: Hull): void {
    hull.setSurface(this.surfaceAt(body.position));
    for (let probe: int = 0; probe < hull.probes.length; probe++) {
      const contact = hull.candidateAt(probe);
      contact.setPlane(floor);
      contact.friction = hull.friction;
      hull.addCandidate(body);
    }
    if (hull.softBody === undefined) return;
    holdCenterOfMass(floor, body, hull);
    if (hasStopped(body)) holdParticles(floor, body, hull, hull.softBody);
  }

  private collideOverturned(floor: Plane, body: RigidBody, hull: Hull, struts: readonly Strut[]): void {
    hull.setSurface(this.surfaceAt(body.position));
    for (let index: int = 0; index < struts.length; index++) holdWheel(floor, body, hull, struts[index]);
  }
}
