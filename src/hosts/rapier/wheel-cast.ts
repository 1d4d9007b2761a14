import { atan2 } from "../../sim/math/functions.ts";
import { Quaternion } from "../../sim/math/quaternion.ts";
import { dot, Vector3 } from "../../sim/math/vector.ts";
import { Plane } from "../../sim/models/suspension/ground.ts";
import type { RigidBody } from "../../sim/models/suspension/rigid-body.ts";
import { LEAST_UPRIGHT, type Strut } from "../../sim/models/suspension/strut.ts";
import { type Collider, fromRapier, type Rapier, rotated, scaled, toRapier } from "./axes.ts";

/** A point this near a face, as a share of the wheel's radius, lies on it. */
const ON_THE_FACE = 0.005;
const STILL = { x: 0, y: 0, z: 0 };

interface Touch {
  point: Vector3;
  normal: Vector3;
}

const plane = new Plane();

/** One wheel's way down its strut, from the bump stop to full droop. */
export class WheelCast {
  private readonly RAPIER: Rapier;
  private readonly body: RigidBody;
  private readonly strut: Strut;
  private readonly top = new Vector3();
  private readonly radius: number;

  constructor(RAPIER: Rapier, body: RigidBody, strut: Strut) {
    this.RAPIER = RAPIER;
    this.body = body;
    this.strut = strut;
    this.radius = strut.coreRadius + strut.shoulder;
    this.top.copy(strut.mount).z += strut.spring.deepest;
    body.frame.toWorld(this.top).add(body.position);
  }

  /**
   * Rests the wheel on a collider if that is the highest ground so far. The swept shape finds kerbs and
   * bridges slots, but its 32-bit result is noisy; so where it lands on the face that a ray hits, that is used.
   */
  meet(collider: Collider): boolean {
    const face = this.castRay(collider);
    const swept = this.sweep(collider);
    const offFace = face && swept && Math.abs(dot(swept.point, face.normal) - dot(face.point, face.normal));
    const touch = face && (offFace === undefined || offFace < ON_THE_FACE * this.radius) ? face : swept;
    return touch !== undefined && this.strut.meet(plane.through(touch.point, touch.normal, this.body));
  }

  private castRay(collider: Collider): Touch | undefined {
    const { up } = this.body.frame;
    const ray = new this.RAPIER.Ray(toRapier(this.top), toRapier(scaled(up, -1)));
    const hit = collider.castRayAndGetNormal(ray, this.strut.spring.deepest + 1.5 * this.radius, true);
    if (!hit) return undefined;
    return this.ridable(
      fromRapier(ray.pointAt(hit.timeOfImpact), new Vector3()),
      fromRapier(hit.normal, new Vector3()),
    );
  }

  private sweep(collider: Collider): Touch | undefined {
    const { coreRadius, shoulder, wheel, spring } = this.strut;
    // Rapier's cylinder stands along its y, which is our z; this lays it along the steered axle.
    const turn = new Quaternion()
      .copy(this.body.rotation)
      .yaw(atan2(wheel.steerSin, wheel.steerCos))
      .roll(Math.PI / 2);
    const shape = new this.RAPIER.RoundCylinder(0.001 * shoulder, coreRadius, shoulder);
    const down = toRapier(scaled(this.body.frame.up, -1));
    const rotation = { ...toRapier(turn), w: turn.w };
    const hit = collider.castShape(STILL, shape, toRapier(this.top), rotation, down, 0, spring.deepest, true);
    if (!hit) return undefined;
    // The hit is in the collider's own axes.
    const facing = collider.rotation();
    const point = fromRapier(rotated(hit.witness1, facing), new Vector3());
    point.add(fromRapier(collider.translation(), new Vector3()));
    return this.ridable(point, fromRapier(rotated(hit.normal1, facing), new Vector3()));
  }

  private ridable(point: Vector3, normal: Vector3): Touch | undefined {
    return dot(normal.normalize(), this.body.frame.up) > LEAST_UPRIGHT ? { point, normal } : undefined;
  }
}
