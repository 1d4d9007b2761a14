import type { Hull } from "../core/body/hull.ts";
import type { RigidBody } from "../core/body/rigid-body.ts";
import { Plane } from "../core/ground/plane.ts";
import { Vector3 } from "../core/math/vector.ts";
import { LEAST_UPRIGHT } from "../core/suspension/strut.ts";
import { isRedundant } from "./contact-reduction.ts";
import type { Sweep } from "./sweep.ts";
import type { Triangle } from "./triangle.ts";

const ADVANCES = 4;
const INSETS = 8;
const TOUCHING = 1e-6; // m
/** A face that rises from a contact's plane by less than this slope lies in it. */
const LEVEL = 1e-3;

/**
 * Contacts of a part with the edges and vertices of triangles: poles, ridges and the ends of walls. An edge counts
 * only where no face beside it rises above the contact's plane. So a seam never catches a body that slides over it,
 * whether or not its triangles share their vertices.
 */
export class EdgeContacts {
  private readonly sweep: Sweep;
  /** The contact's plane, and its point on the edge. */
  private readonly plane = new Plane();
  private readonly touch = new Vector3();
  /** The edge as the part sees it when they meet. */
  private readonly start = new Vector3();
  private readonly run = new Vector3();
  private readonly ball = new Vector3();

  constructor(sweep: Sweep) {
    this.sweep = sweep;
  }

  collide(triangle: Triangle, body: RigidBody, hull: Hull): void {
    const { a, b, c } = triangle;
    const { sweep, plane } = this;
    for (let edge = 0; edge < 3; edge++) {
      const from = edge === 0 ? a : edge === 1 ? b : c;
      const to = edge === 0 ? b : edge === 1 ? c : a;
      if (!this.isNear(from, to) || !this.advance(from, to)) continue;
      const isWheel = sweep.part.strut !== undefined;
      if ((isWheel && plane.normal.z > LEAST_UPRIGHT) || this.risesAbove(triangle)) continue;
      this.placeCandidate(from, hull);
      if (isRedundant(hull, sweep.travel) || this.isCovered()) continue;
      sweep.keep(plane, triangle, body, hull);
      if (isWheel) continue;
      if (hull.softBody !== undefined) sweep.holdCore(plane, triangle, body, hull);
      this.keepEnds(from, triangle, body, hull);
    }
  }

  private isNear(from: Vector3, to: Vector3): boolean {
    const { part, travel } = this.sweep;
    const { low, high } = part;
    const reach = part.radius + this.sweep.margin;
    return (
      Math.max(from.x, to.x) > low.x + Math.min(travel.x, 0) - reach &&
      Math.min(from.x, to.x) < high.x + Math.max(travel.x, 0) + reach &&
      Math.max(from.y, to.y) > low.y + Math.min(travel.y, 0) - reach &&
      Math.min(from.y, to.y) < high.y + Math.max(travel.y, 0) + reach &&
      Math.max(from.z, to.z) > low.z + Math.min(travel.z, 0) - reach &&
      Math.min(from.z, to.z) < high.z + Math.max(travel.z, 0) + reach
    );
  }

  /**
   * Moves the part along its path from one tangent plane to the next, and says whether it comes near the edge. The
   * plane nearest to where it starts would catch a fast body on an edge that it is only passing.
   */
  private advance(from: Vector3, to: Vector3): boolean {
    const { start, run } = this;
    const { part, travel } = this.sweep;
    const { offset } = part;
    const { normal } = this.plane;
    run.copy(to).subtract(from);
    part.inset = 0;
    let share = 0;
    for (let advances = 0, insets = 0; insets < INSETS; ) {
      start.x = from.x - travel.x * share;
      start.y = from.y - travel.y * share;
      start.z = from.z - travel.z * share;
      part.findNearest(start, run);
      const distance = Math.sqrt(offset.x * offset.x + offset.y * offset.y + offset.z * offset.z);
      if (distance < part.radius / 100) {
        part.inset = 1.5 * part.inset + part.radius;
        insets++;
        continue;
      }
      normal.copy(offset).normalize();
      const gap = distance - part.inset - part.radius;
      const closing = -(normal.x * travel.x + normal.y * travel.y + normal.z * travel.z);
      const left = gap - Math.max(closing, 0) * (1 - share);
      if (gap < TOUCHING || left > 0 || advances++ === ADVANCES) {
        this.touch.copy(part.point).subtract(start).add(from);
        return left <= this.sweep.margin + TOUCHING && (share === 0 || closing > 0);
      }
      share += gap / closing;
    }
    return false;
  }

  /** Whether any face at the touch rises above the plane. */
  private isCovered(): boolean {
    const { touch } = this;
    const { found, part } = this.sweep;
    const near = part.radius / 10;
    for (let i = 0; i < found.count; i++) {
      const other = found.items[i];
      const { normal, a, b, c } = other;
      if (a.x > touch.x + near && b.x > touch.x + near && c.x > touch.x + near) continue;
      if (a.x < touch.x - near && b.x < touch.x - near && c.x < touch.x - near) continue;
      if (Math.abs(other.height + normal.x * touch.x + normal.y * touch.y + normal.z * touch.z) > near)
        continue;
      other.measure(touch);
      if (other.outside < near * near && this.risesAbove(other)) return true;
    }
    return false;
  }

  private risesAbove({ a, b, c }: Triangle): boolean {
    return this.isAbove(a) || this.isAbove(b) || this.isAbove(c);
  }

  private isAbove(vertex: Vector3): boolean {
    const { normal } = this.plane;
    const x = vertex.x - this.touch.x;
    const y = vertex.y - this.touch.y;
    const z = vertex.z - this.touch.z;
    return normal.x * x + normal.y * y + normal.z * z > LEVEL * Math.sqrt(x * x + y * y + z * z) + TOUCHING;
  }

  /** Puts the candidate between the part's `point` on the edge and the nearest point of the part at its full size. */
  private placeCandidate(from: Vector3, hull: Hull): void {
    const { ball, plane, sweep, touch } = this;
    const { point, offset, low, high, strut, inset } = sweep.part;
    const { normal } = plane;
    ball.copy(point).add(offset);
    if (strut === undefined && inset > 0) {
      if (offset.x !== 0) ball.x = offset.x > 0 ? low.x : high.x;
      if (offset.y !== 0) ball.y = offset.y > 0 ? low.y : high.y;
      if (offset.z !== 0) ball.z = offset.z > 0 ? low.z : high.z;
    }
    touch.copy(point).subtract(this.start).add(from);
    plane.height = -(normal.x * touch.x + normal.y * touch.y + normal.z * touch.z);
    sweep.placeCandidate(ball, hull);
    sweep.setPlane(plane, hull);
  }

  /** An edge that lies along a face of the hull holds it at both ends, or the hull would rock on one point. */
  private keepEnds(from: Vector3, triangle: Triangle, body: RigidBody, hull: Hull): void {
    const { start, run } = this;
    const { part } = this.sweep;
    const { point, offset, low, high } = part;
    const { normal } = this.plane;
    let first = 0;
    let last = 1;
    for (let axis = 0; axis < 3; axis++) {
      if (Math.abs(axis === 0 ? normal.x : axis === 1 ? normal.y : normal.z) > 0.1) continue;
      const step = axis === 0 ? run.x : axis === 1 ? run.y : run.z;
      if (Math.abs(step) < TOUCHING) continue;
      const toLow = (axis === 0 ? low.x - start.x : axis === 1 ? low.y - start.y : low.z - start.z) / step;
      const toHigh =
        (axis === 0 ? high.x - start.x : axis === 1 ? high.y - start.y : high.z - start.z) / step;
      first = Math.max(first, Math.min(toLow, toHigh));
      last = Math.min(last, Math.max(toLow, toHigh));
    }
    for (let end = 0; end < 2 && first < last; end++) {
      const share = end === 0 ? first : last;
      point.x = start.x + run.x * share;
      point.y = start.y + run.y * share;
      point.z = start.z + run.z * share;
      part.findOffset();
      const along = offset.x * normal.x + offset.y * normal.y + offset.z * normal.z;
      if (along <= 0.99 * Math.sqrt(offset.x * offset.x + offset.y * offset.y + offset.z * offset.z))
        continue;
      this.placeCandidate(from, hull);
      this.sweep.keep(this.plane, triangle, body, hull);
    }
  }
}
