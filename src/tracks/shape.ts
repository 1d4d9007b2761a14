import { DEGREE } from "../core/constants.ts";
import type { Ray } from "../core/ground/ray.ts";
import { Frame } from "../core/math/frame.ts";
import { Quaternion } from "../core/math/quaternion.ts";
import { Vector3 } from "../core/math/vector.ts";
import { SURFACES, type Surface } from "../schema/surfaces.ts";
import { ClosestPointQuery, type Convex, castOnConvex, closestOnBox, closestOnCylinder } from "./convex.ts";
import { Bounds } from "./grid.ts";
import { GROUND_SURFACE } from "./mesh.ts";
import type { BoxSpec, CylinderSpec, SphereSpec } from "./track.ts";

const NO_ROTATION = [0, 0, 0] as const;

/** A fixed convex solid. One class serves all three kinds, so that its callers stay monomorphic. */
export class Shape implements Convex {
  readonly center = new Vector3();
  readonly bounds = new Bounds();
  /** Its own surface's index, or `GROUND_SURFACE` for that of the ground under it. */
  readonly surface: number;
  /** The height of its highest point. */
  readonly top: number = 0;
  /** And of its lowest. */
  readonly bottom: number = 0;
  private readonly kind: "box" | "sphere" | "cylinder";
  private readonly frame = new Frame();
  /** Half its size along its own axes. */
  private readonly half = new Vector3();

  constructor(spec: BoxSpec | SphereSpec | CylinderSpec, surfaces: readonly Surface[] = SURFACES) {
    const { center, half, frame } = this;
    const [roll, pitch, yaw] = "rotation" in spec ? spec.rotation : NO_ROTATION;
    frame.setRotation(
      new Quaternion()
        .yaw(yaw * DEGREE)
        .pitch(pitch * DEGREE)
        .roll(roll * DEGREE),
    );
    center.set(...spec.center);
    this.surface = spec.surface ? surfaces.indexOf(spec.surface) : GROUND_SURFACE;
    this.kind = "size" in spec ? "box" : "length" in spec ? "cylinder" : "sphere";
    if ("size" in spec) half.set(spec.size[0] / 2, spec.size[1] / 2, spec.size[2] / 2);
    else half.set(spec.radius, "length" in spec ? spec.length / 2 : spec.radius, spec.radius);
    const extent = (axis: "x" | "y" | "z"): number =>
      Math.abs(frame.forward[axis]) * half.x +
      Math.abs(frame.left[axis]) * half.y +
      Math.abs(frame.up[axis]) * half.z;
    this.bounds.include(center.x, center.y, extent("x"), extent("y"));
    this.top = center.z + extent("z");
    this.bottom = center.z - extent("z");
  }

  closestPoint(query: ClosestPointQuery): void {
    const { point, normal, nearest } = query;
    this.frame.toLocal(normal.copy(point).subtract(this.center));
    query.curveRadius = 0;
    if (this.kind === "box") closestOnBox(this.half, query);
    else if (this.kind === "cylinder") closestOnCylinder(this.half, query);
    else this.closestOnSphere(query);
    this.frame.toWorld(normal);
    nearest.x = point.x - normal.x * query.distance;
    nearest.y = point.y - normal.y * query.distance;
    nearest.z = point.z - normal.z * query.distance;
  }

  /** The z of its top at a point, or −Infinity beside it. For set-up. */
  heightAt(x: number, y: number): number {
    const query = new ClosestPointQuery();
    // Down a vertical line, from one tangent plane to the next.
    query.point.set(x, y, this.top + 1);
    for (let i = 0; i < 30; i++) {
      this.closestPoint(query);
      if (query.distance < 1e-9) return query.point.z;
      if (query.normal.z <= 0) break;
      query.point.z -= query.distance / query.normal.z;
    }
    return -Infinity;
  }

  castRay(ray: Ray, query: ClosestPointQuery): boolean {
    return castOnConvex(this, ray, query);
  }

  /** As `closestOnBox`. */
  private closestOnSphere(query: ClosestPointQuery): void {
    const { normal } = query;
    const length = Math.sqrt(normal.x * normal.x + normal.y * normal.y + normal.z * normal.z);
    query.distance = length - this.half.x;
    query.curveRadius = this.half.x;
    if (length === 0) normal.z = 1;
    normal.normalize();
  }
}
