import type { RigidBody } from "../core/body/rigid-body.ts";
import { Vector3 } from "../core/math/vector.ts";
import { LEAST_UPRIGHT, type Strut } from "../core/suspension/strut.ts";
import { type Material, TIE, type Triangle } from "./triangle.ts";
import type { WheelTriangles } from "./wheel-triangles.ts";

const BISECTIONS = 32;

/** Where a wheel that comes down its strut first touches something. */
class Touch {
  lift = 0;
  /** The point's z, and the normal there, in the body's axes. */
  z = 0;
  readonly normal = new Vector3();
  triangle: Triangle | undefined = undefined;

  copy(other: Touch): void {
    this.lift = other.lift;
    this.z = other.z;
    this.normal.copy(other.normal);
    this.triangle = other.triangle;
  }
}

/**
 * Sweeps a wheel down its strut onto triangles. It finds the exact first touch, on a face or on an edge. An edge
 * between level faces is never touched before they are, so seams go unfelt without knowing which faces adjoin.
 */
export class MeshWheel {
  private readonly search: WheelTriangles;
  /** The highest touch so far on ground, the highest on a face too steep to ride, and that on one triangle. */
  private readonly ground = new Touch();
  private readonly steep = new Touch();
  private readonly touch = new Touch();

  constructor(search: WheelTriangles) {
    this.search = search;
  }

  /** Rests the wheel on the triangles if they are the highest ground, and then gives their material. */
  cast(body: RigidBody, strut: Strut): Material | undefined {
    const { search, ground, steep, touch } = this;
    const { found } = search;
    ground.lift = strut.lift;
    ground.triangle = undefined;
    steep.lift = 0;
    search.begin(body, strut);
    let faces = 0;
    while (faces < found.count) this.touchFace(found.items[faces++], body, strut);
    search.lift = ground.lift;
    search.finish(body, strut);
    while (faces < found.count) this.touchFace(found.items[faces++], body, strut);
    for (let i = 0; i < found.count; i++) {
      const triangle = found.items[i];
      // The wheel dips under the triangle's plane only within a small circle.
      const excess = triangle.lift - ground.lift;
      if (!(excess > TIE && triangle.outside <= 2 * excess * (2 * triangle.wheelRadius + excess))) continue;
      this.touchEdges(triangle, body, strut);
      if (triangle.normal.z <= LEAST_UPRIGHT) {
        if (touch.lift > steep.lift) steep.copy(touch);
      } else if (touch.lift > ground.lift && this.canRide(touch)) ground.copy(touch);
    }
    // Of steep faces only the highest touch counts: a low fin is climbed, but not the seams of a wall.
    if (steep.lift > ground.lift && this.canRide(steep)) ground.copy(steep);
    if (ground.triangle === undefined) return undefined;
    strut.lift = ground.lift;
    strut.normal.copy(ground.normal);
    return ground.triangle;
  }

  private canRide(touch: Touch): boolean {
    return touch.normal.z > LEAST_UPRIGHT && touch.z < this.search.ceiling;
  }

  /** Rests the wheel on the triangle's plane. If it touches beside the triangle, that is left for the edges. */
  private touchFace(triangle: Triangle, body: RigidBody, strut: Strut): void {
    const { search, ground } = this;
    const { up } = body.frame;
    const { normal } = triangle;
    const { point } = search;
    const upright = normal.x * up.x + normal.y * up.y + normal.z * up.z;
    if (upright < 0) triangle.flip();
    triangle.lift = Infinity;
    triangle.outside = 0;
    if (Math.abs(upright) <= LEAST_UPRIGHT) return;
    search.restOn(triangle, body, strut);
    triangle.lift = search.planeLift;
    triangle.wheelRadius = search.wheelRadius;
    if (triangle.lift < ground.lift - TIE || triangle.lift <= 0 || !triangle.covers(point)) return;
    if (point.x * up.x + point.y * up.y + point.z * up.z < search.ceiling) {
      ground.lift = triangle.lift;
      ground.triangle = triangle;
      body.frame.toLocal(ground.normal.copy(normal));
    } else triangle.lift = 0;
  }

  /** Sets `touch` to the highest on the triangle's edges. */
  private touchEdges(triangle: Triangle, body: RigidBody, strut: Strut): void {
    const { a, b, c } = triangle;
    triangle.toLocal(body.frame);
    this.touch.lift = 0;
    this.touch.triangle = triangle;
    this.touchEdge(a, b, strut);
    this.touchEdge(b, c, strut);
    this.touchEdge(c, a, strut);
  }

  /**
   * At a distance `across` from its middle, the wheel is a circle of radius r = disc + √(shoulder² − across²), so a
   * point lifts it to z + √(r² − along²). That is concave along an edge, and its top is found by bisection.
   */
  private touchEdge(from: Vector3, to: Vector3, strut: Strut): void {
    const { touch } = this;
    const { mount, discRadius, shoulder } = strut;
    const { steerCos, steerSin } = strut.wheel;
    const startAlong = (from.x - mount.x) * steerCos + (from.y - mount.y) * steerSin;
    const startAcross = (from.y - mount.y) * steerCos - (from.x - mount.x) * steerSin;
    const runAlong = (to.x - from.x) * steerCos + (to.y - from.y) * steerSin;
    const runAcross = (to.y - from.y) * steerCos - (to.x - from.x) * steerSin;
    const rise = to.z - from.z;
    const endAcross = startAcross + runAcross;
    if (Math.min(startAcross, endAcross) >= shoulder || Math.max(startAcross, endAcross) <= -shoulder) return;
    let low = 0;
    let high = 1;
    for (let i = 0; i <= BISECTIONS; i++) {
      const share = (low + high) / 2;
      const along = startAlong + runAlong * share;
      const across = startAcross + runAcross * share;
      // Beside the wheel, and then before or behind it, the slope leads back to it.
      let slope = -across * runAcross;
      if (Math.abs(across) < shoulder) {
        const bulge = Math.sqrt(shoulder * shoulder - across * across);
        const radius = discRadius + bulge;
        slope = slope / bulge - Math.sign(along) * runAlong;
        if (Math.abs(along) < radius) {
          const depth = Math.sqrt(radius * radius - along * along);
          slope = rise - ((radius * across * runAcross) / bulge + along * runAlong) / depth;
          const z = from.z + rise * share;
          if (i === BISECTIONS && z + depth - mount.z > touch.lift) {
            const forward = (-along * bulge) / (radius * shoulder);
            const left = -across / shoulder;
            touch.lift = z + depth - mount.z;
            touch.z = z;
            touch.normal.x = forward * steerCos - left * steerSin;
            touch.normal.y = forward * steerSin + left * steerCos;
            touch.normal.z = (depth * bulge) / (radius * shoulder);
          }
        }
      }
      if (slope > 0) low = share;
      else high = share;
    }
  }
}
