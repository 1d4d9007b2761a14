import type { Contact } from "../core/body/contact.ts";
import type { Hull } from "../core/body/hull.ts";
import type { RigidBody } from "../core/body/rigid-body.ts";
import { holdCenterOfMass } from "../core/ground/backstops.ts";
import { Plane } from "../core/ground/plane.ts";
import { Vector3 } from "../core/math/vector.ts";
import { LEAST_UPRIGHT, type Strut } from "../core/suspension/strut.ts";
import { ClosestPointQuery, type Convex } from "./convex.ts";

/** The first of the hull's probes are its corners. */
const CORNERS = 8;
const SWEEP_STEPS = 8;
const REFINEMENTS = 3;
const SETTLED = 1e-7; // m

/**
 * A car against one convex shape. Any tangent plane of such a shape has all of it on one side, so each
 * query walks from plane to plane toward the one that matters, and is safe wherever it stops.
 */
export class ShapeCollider {
  private readonly query = new ClosestPointQuery();
  private readonly plane = new Plane();
  // Working vectors, in the body's axes.
  private readonly hub = new Vector3();
  private readonly point = new Vector3();
  private readonly velocity = new Vector3();
  private readonly previousNormal = new Vector3();

  /** Sweeps the wheel down its strut onto the shape, by Newton's method. True if it now rests there. */
  castWheel(shape: Convex, body: RigidBody, strut: Strut): boolean {
    const { hub, plane } = this;
    const highest = strut.spring.maxCompression + strut.discRadius + strut.shoulder;
    let lift = strut.spring.maxCompression;
    for (let i = 0; i < SWEEP_STEPS; i++) {
      hub.copy(strut.mount).z += lift;
      this.separateWheel(shape, body, strut);
      strut.findLiftOn(plane);
      const next = strut.planeLift;
      if (!(next > strut.lift)) return false;
      const change = Math.abs(next - lift);
      lift = next;
      if (change < SETTLED) break;
    }
    return lift < highest && strut.restOn(plane);
  }

  /** Adds the hull's contacts with a shape. */
  collideHull(shape: Convex, body: RigidBody, hull: Hull): void {
    const plane = this.tangentPlane(shape, body, this.point.clear());
    if (hull.clears(plane.findApproach(this.query.normal, body))) return;
    if (hull.softBody) holdCenterOfMass(plane, body, hull);
    // First the nearest points to be reached from the middle and from each corner, then the fixed probes.
    hull.candidateAt(0).restCenter.clear();
    this.moveToClosestPoint(shape, body, hull);
    this.addHullCandidate(shape, body, hull);
    for (let corner = 0; corner < CORNERS; corner++) {
      hull.candidateAt(corner);
      this.moveToClosestPoint(shape, body, hull);
      this.addHullCandidate(shape, body, hull);
    }
    for (let probe = 0; probe < hull.probes.length; probe++) {
      hull.candidateAt(probe);
      this.addHullCandidate(shape, body, hull);
    }
  }

  /** Adds a contact where a wheel meets a face too steep to ride up. */
  collideWheel(shape: Convex, body: RigidBody, hull: Hull, strut: Strut): void {
    this.hub.copy(strut.mount).z += strut.compression;
    this.separateWheel(shape, body, strut);
    if (this.plane.normal.z > LEAST_UPRIGHT) return;
    const contact = hull.candidate();
    const point = this.clampToDisc(this.centerOfCurvature(body), strut);
    contact.restCenter.copy(point).subtract(strut.mount).add(strut.restMount);
    contact.radius = strut.shoulder;
    contact.friction = 0;
    contact.locate();
    this.setPlaneAlongPath(shape, body, contact);
    if (contact.normal.z <= LEAST_UPRIGHT) hull.addCandidate(body);
  }

  private addHullCandidate(shape: Convex, body: RigidBody, hull: Hull): void {
    const contact = hull.candidate();
    this.setPlaneAlongPath(shape, body, contact);
    contact.friction = hull.friction;
    hull.addCandidate(body);
  }

  /** The shape's tangent plane nearest a point of the body. */
  private tangentPlane(shape: Convex, body: RigidBody, point: Vector3): Plane {
    const { query } = this;
    body.frame.toWorld(query.point.copy(point)).add(body.position);
    shape.closestPoint(query);
    return this.plane.through(query.nearest, query.normal, body);
  }

  /** In the body's axes, what the shape's surface curves about at the last tangent plane. */
  private centerOfCurvature(body: RigidBody): Vector3 {
    const { point } = this;
    const { nearest, normal, curveRadius } = this.query;
    point.x = nearest.x - normal.x * curveRadius;
    point.y = nearest.y - normal.y * curveRadius;
    point.z = nearest.z - normal.z * curveRadius;
    return body.frame.toLocal(point.subtract(body.position));
  }

  /** Moves a point to the nearest one of the wheel's disc, about `hub`. */
  private clampToDisc(point: Vector3, { wheel, discRadius }: Strut): Vector3 {
    const { hub } = this;
    const along = (point.x - hub.x) * wheel.steerCos + (point.y - hub.y) * wheel.steerSin;
    const up = point.z - hub.z;
    const scale = Math.min(discRadius / Math.sqrt(along * along + up * up), 1);
    point.x = hub.x + along * scale * wheel.steerCos;
    point.y = hub.y + along * scale * wheel.steerSin;
    point.z = hub.z + up * scale;
    return point;
  }

  /** Sets `plane` to the one between the shape and a wheel at `hub`. */
  private separateWheel(shape: Convex, body: RigidBody, strut: Strut): void {
    const { query, previousNormal } = this;
    const plane = this.tangentPlane(shape, body, this.hub);
    const { normal } = plane;
    for (let i = 0; i < REFINEMENTS && query.distance > 0; i++) {
      if (Math.abs(normal.y * strut.wheel.steerCos - normal.x * strut.wheel.steerSin) < SETTLED) return;
      const { height } = plane;
      previousNormal.copy(normal);
      this.tangentPlane(shape, body, this.clampToDisc(this.centerOfCurvature(body), strut));
      if (query.distance <= 0) {
        // The disc is inside, where the nearest face says nothing of how it got there.
        normal.copy(previousNormal);
        plane.height = height;
      } else if (Math.abs(plane.height - height) < SETTLED) return;
    }
  }

  /**
   * Gives a contact the shape's plane where its path comes nearest during the substep. The plane nearest to
   * where it starts would catch a fast body on edges that it is only passing over.
   */
  private setPlaneAlongPath(shape: Convex, body: RigidBody, contact: Contact): void {
    const { point, velocity, plane } = this;
    const { normal } = plane;
    body.frame.toLocal(velocity.copy(body.velocity)).add(point.cross(body.angularVelocity, contact.center));
    point.copy(contact.center);
    let time = 0;
    for (let i = 0; i <= REFINEMENTS; i++) {
      this.tangentPlane(shape, body, point);
      const gap = this.query.distance - contact.radius;
      const approach = -(normal.x * velocity.x + normal.y * velocity.y + normal.z * velocity.z);
      if (gap < SETTLED || gap > approach * (body.h - time)) break;
      time += gap / approach;
      point.x = contact.center.x + velocity.x * time;
      point.y = contact.center.y + velocity.y * time;
      point.z = contact.center.z + velocity.z * time;
    }
    contact.setPlane(plane);
  }

  /** Walks the candidate over the hull toward the shape, for a pole or a ridge that meets no corner. */
  private moveToClosestPoint(shape: Convex, body: RigidBody, hull: Hull): void {
    const { low, high } = hull;
    const contact = hull.candidate();
    const { restCenter } = contact;
    for (let i = 0; i < REFINEMENTS; i++) {
      this.tangentPlane(shape, body, restCenter);
      const point = this.centerOfCurvature(body);
      restCenter.x = Math.min(Math.max(point.x, low.x), high.x);
      restCenter.y = Math.min(Math.max(point.y, low.y), high.y);
      restCenter.z = Math.min(Math.max(point.z, low.z), high.z);
    }
    contact.locate();
  }
}
