import type { Hull } from "../core/body/hull.ts";
import type { RigidBody } from "../core/body/rigid-body.ts";
import { Vector3 } from "../core/math/vector.ts";
import { LEAST_UPRIGHT, type Strut } from "../core/suspension/strut.ts";
import { EdgeContacts } from "./edge-contacts.ts";
import { type MeshSearch, Volume } from "./mesh-search.ts";
import { Sweep } from "./sweep.ts";
import type { Triangle } from "./triangle.ts";
import type { World } from "./world.ts";

/** Gaps this close are the same, m. */
const SAME_GAP = 1e-3;
/** Cosines: of the steepest face that lies under a car, and of the angle within which two faces are one plane. */
const UNDERNEATH = 0.7;
const SAME_PLANE = 0.99999;

/**
 * Whether a face is under the car, and at an angle to the ground that a wheel is on: in a dip or a loop, or at the
 * foot of a ramp. The hull is a box, and scrapes there where a car's tapered overhangs would not.
 */
function isInHollow({ normal }: Triangle, struts: readonly Strut[]): boolean {
  if (normal.z < UNDERNEATH) return false;
  for (let i = 0; i < struts.length; i++) {
    const { x, y, z } = struts[i].normal;
    if (struts[i].lift > 0 && x * normal.x + y * normal.y + z * normal.z < SAME_PLANE) return true;
  }
  return false;
}

/**
 * A car's hull and wheels against triangles. Faces meet the balls at the hull's probes, and `EdgeContacts` adds what
 * comes between them. A face pushes toward the side that the centre of mass is on.
 */
export class MeshCollider {
  private readonly searches: readonly MeshSearch[];
  private readonly sweep: Sweep;
  private readonly edges: EdgeContacts;
  /** Where the hull's probes are now. */
  private readonly probes = Array.from({ length: 26 }, () => new Vector3());
  /** How far the part in hand may bulge out of its shape. */
  private flex = 0;
  private readonly volume = new Volume();
  private readonly ball = new Vector3();
  private readonly point = new Vector3();

  constructor(world: World, searches: readonly MeshSearch[]) {
    this.searches = searches;
    this.sweep = new Sweep(world);
    this.edges = new EdgeContacts(this.sweep);
  }

  /** Call it after the other ground has added its contacts. */
  collide(body: RigidBody, hull: Hull, struts: readonly Strut[]): void {
    const { travel } = this.sweep;
    travel.x = body.velocity.x * body.h;
    travel.y = body.velocity.y * body.h;
    travel.z = body.velocity.z * body.h;
    body.frame.toLocal(travel);
    // A soft body's probes are found where they are, so its dents need no margin.
    this.sweep.margin = hull.softBody === undefined ? hull.margin : hull.margin - hull.softBody.bulge;
    this.collideParts(body, hull, struts);
    // A hard blow turns the body off its path by as much as it stops, so look again that far around.
    let deflection = 0;
    for (let i = 0; i < hull.count; i++) {
      const { normal, gap } = hull.contacts[i];
      const closing = -(normal.x * travel.x + normal.y * travel.y + normal.z * travel.z);
      deflection = Math.max(deflection, closing - Math.max(gap, 0));
    }
    if (deflection < hull.rounding / 4) return;
    this.sweep.margin += deflection;
    this.collideParts(body, hull, struts);
  }

  private collideParts(body: RigidBody, hull: Hull, struts: readonly Strut[]): void {
    const { part, found } = this.sweep;
    part.setHull(hull);
    const bulge = hull.softBody === undefined ? 0 : hull.softBody.bulge;
    this.flex = Math.min(bulge, hull.rounding);
    if (bulge > hull.rounding) this.measureBulge(hull);
    if (this.search(body)) {
      for (let i = 0; i < hull.probes.length; i++) this.probes[i].copy(hull.candidateAt(i).center);
      for (let i = 0; i < found.count; i++) {
        this.sweep.frictionless = isInHollow(found.items[i], struts);
        this.collideProbes(found.items[i], body, hull);
      }
      this.sweep.frictionless = false;
      for (let i = 0; i < found.count; i++)
        if (!this.isHeldOff(found.items[i], hull)) this.edges.collide(found.items[i], body, hull);
    }
    this.flex = 0;
    for (let index = 0; index < struts.length; index++) {
      part.setWheel(struts[index]);
      if (!this.search(body)) continue;
      for (let i = 0; i < found.count; i++) this.collideWheel(found.items[i], body, hull, struts[index]);
    }
  }

  /** A crumpled body has mostly caved in, and sticks out by far less than its particles have moved. */
  private measureBulge(hull: Hull): void {
    const { low, high } = hull;
    for (let i = 0; i < hull.probes.length; i++) {
      const { x, y, z } = hull.candidateAt(i).center;
      this.flex = Math.max(this.flex, low.x - x, x - high.x, low.y - y, y - high.y, low.z - z, z - high.z);
    }
  }

  /** Finds the triangles in the part's way, in the body's axes and facing the centre of mass. */
  private search(body: RigidBody): boolean {
    const { volume, searches } = this;
    const { part, found, travel } = this.sweep;
    const { low, high, radius, core } = part;
    const { center, u, v, w } = volume;
    const { frame, position } = body;
    const { forward, left, up } = frame;
    const halfX = (high.x - low.x + Math.abs(travel.x)) / 2 + radius;
    const halfY = (high.y - low.y + Math.abs(travel.y)) / 2 + radius;
    const halfZ = (high.z - low.z + Math.abs(travel.z)) / 2 + radius;
    center.x = (low.x + high.x + travel.x) / 2;
    center.y = (low.y + high.y + travel.y) / 2;
    center.z = (low.z + high.z + travel.z) / 2;
    frame.toWorld(center).add(position);
    u.x = forward.x * halfX;
    u.y = forward.y * halfX;
    u.z = forward.z * halfX;
    v.x = left.x * halfY;
    v.y = left.y * halfY;
    v.z = left.z * halfY;
    w.x = up.x * halfZ;
    w.y = up.y * halfZ;
    w.z = up.z * halfZ;
    volume.radius = this.sweep.margin + this.flex;
    found.count = 0;
    for (let i = 0; i < searches.length; i++) searches[i].collect(volume, position, found);
    for (let i = 0; i < found.count; i++) {
      const triangle = found.items[i];
      const { normal } = triangle;
      triangle.toLocal(frame);
      if (triangle.height + normal.x * core.x + normal.y * core.y + normal.z * core.z < 0) triangle.flip();
    }
    return found.count > 0;
  }

  private collideProbes(triangle: Triangle, body: RigidBody, hull: Hull): void {
    const { sweep } = this;
    for (let i = 0; i < hull.probes.length; i++) {
      if (!this.meetsFace(this.probes[i], triangle, body)) continue;
      hull.candidateAt(i);
      sweep.keep(triangle, triangle, body, hull);
    }
    if (this.meetsFace(sweep.part.core, triangle, body)) sweep.holdCore(triangle, triangle, body, hull);
  }

  /** Whether a ball of the part could reach the face in this substep, or has got through it. */
  private meetsFace(ball: Vector3, triangle: Triangle, body: RigidBody): boolean {
    const { point } = this;
    const { part, travel, margin } = this.sweep;
    const { normal, height } = triangle;
    const above = height + normal.x * ball.x + normal.y * ball.y + normal.z * ball.z;
    const gap = above - part.radius;
    const approach = -(normal.x * travel.x + normal.y * travel.y + normal.z * travel.z);
    if (gap > margin + part.radius + Math.max(approach, 0)) return false;
    if (above < 0) {
      // It is through if the triangle lies between it and the centre of mass. Otherwise it has gone round.
      const { core } = part;
      const share = above / (above - height - normal.x * core.x - normal.y * core.y - normal.z * core.z);
      point.x = ball.x + (core.x - ball.x) * share;
      point.y = ball.y + (core.y - ball.y) * share;
      point.z = ball.z + (core.z - ball.z) * share;
      return triangle.covers(point);
    }
    point.cross(body.angularVelocity, ball);
    const x = travel.x + point.x * body.h;
    const y = travel.y + point.y * body.h;
    const z = travel.z + point.z * body.h;
    const closing = -(normal.x * x + normal.y * y + normal.z * z);
    // A ball that is over the face, but on its way past it, is let go.
    if ((gap < margin || closing < gap) && triangle.covers(ball)) return true;
    if (closing <= 0) return false;
    const share = Math.min(Math.max(gap, 0) / closing, 1);
    point.x = ball.x + x * share;
    point.y = ball.y + y * share;
    point.z = ball.z + z * share;
    return triangle.covers(point);
  }

  /** Whether the probes' contacts keep the whole hull off the triangle's plane, as on a floor or a wall. */
  private isHeldOff({ normal, height }: Triangle, hull: Hull): boolean {
    const { travel } = this.sweep;
    const opening = normal.x * travel.x + normal.y * travel.y + normal.z * travel.z;
    for (let probe = 0; probe < hull.probes.length; probe++) {
      const ball = this.probes[probe];
      const gap = height + normal.x * ball.x + normal.y * ball.y + normal.z * ball.z - hull.rounding;
      let held = gap + Math.min(opening, 0) > this.sweep.margin;
      for (let i = 0; i < hull.count && !held; i++) {
        const contact = hull.contacts[i];
        const { x, y, z } = contact.normal;
        held =
          contact.center.x === ball.x &&
          contact.center.y === ball.y &&
          contact.center.z === ball.z &&
          x * normal.x + y * normal.y + z * normal.z > 0.99 &&
          contact.gap + x * travel.x + y * travel.y + z * travel.z < gap + opening + SAME_GAP;
      }
      if (!held) return false;
    }
    return true;
  }

  /** Adds contacts where a wheel meets what is too steep to ride up. */
  private collideWheel(triangle: Triangle, body: RigidBody, hull: Hull, strut: Strut): void {
    const { ball, sweep } = this;
    const { normal } = triangle;
    if (normal.z <= LEAST_UPRIGHT) {
      // The point of the disc that is nearest the face; its hub, if it lies flat against it.
      const { steerCos, steerSin } = strut.wheel;
      const along = normal.x * steerCos + normal.y * steerSin;
      const scale = strut.discRadius / Math.max(Math.sqrt(along * along + normal.z * normal.z), 0.01);
      ball.copy(sweep.part.hub);
      ball.x -= along * scale * steerCos;
      ball.y -= along * scale * steerSin;
      ball.z -= normal.z * scale;
      if (this.meetsFace(ball, triangle, body)) {
        sweep.placeCandidate(ball, hull);
        sweep.keep(triangle, triangle, body, hull);
        return;
      }
    }
    this.edges.collide(triangle, body, hull);
  }
}
