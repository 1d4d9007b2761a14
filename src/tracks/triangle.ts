import type { Frame } from "../core/math/frame.ts";
import { Vector3 } from "../core/math/vector.ts";
import type { Mesh } from "./mesh.ts";

/** Cracks this wide are closed, and triangles this thin are left out, m. Files round their vertices. */
export const SEAM = 1e-4;
/** Of two things this close, the later one is on top, so that a mesh laid on other ground gives its surface, m. */
export const TIE = 1e-9;

/** What something is made of. */
export class Material {
  /** Its own surface's index, or `GROUND_SURFACE`. */
  surface = 0;
  /** A road lies under the patches. */
  isRoad = false;
}

/** One triangle of a mesh, measured from a point near it, so that map coordinates lose no digits. */
export class Triangle extends Material {
  readonly a = new Vector3();
  readonly b = new Vector3();
  readonly c = new Vector3();
  /** Of unit length, and on the side from which the corners run counter-clockwise. */
  readonly normal = new Vector3();
  /** How far that point is above its plane. */
  height = 0;
  isWall = false;
  /** The square of how far the point last measured is beyond an edge; 0 within them all. */
  outside = 0;
  /** Of a wheel that rests on its plane beside it: the lift, and the largest radius of its curves there. */
  lift = 0;
  wheelRadius = 0;

  /** False if it is too thin to have a normal. */
  load(mesh: Mesh, triangle: number, origin: Vector3): boolean {
    const { positions, indices, scale } = mesh;
    const { a, b, c } = this;
    const i = 3 * indices[3 * triangle];
    const j = 3 * indices[3 * triangle + 1];
    const k = 3 * indices[3 * triangle + 2];
    a.x = positions[i] * scale - origin.x;
    a.y = positions[i + 1] * scale - origin.y;
    a.z = positions[i + 2] * scale - origin.z;
    b.x = positions[j] * scale - origin.x;
    b.y = positions[j + 1] * scale - origin.y;
    b.z = positions[j + 2] * scale - origin.z;
    c.x = positions[k] * scale - origin.x;
    c.y = positions[k + 1] * scale - origin.y;
    c.z = positions[k + 2] * scale - origin.z;
    const material = mesh.materialIndices[triangle];
    this.surface = mesh.surfaces[material];
    this.isRoad = mesh.isRoad;
    this.isWall = material === mesh.wallMaterial;
    return this.findPlane();
  }

  /** From the corners. False if it is too thin to have a normal. */
  findPlane(): boolean {
    const { a, b, c, normal } = this;
    const ux = b.x - a.x;
    const uy = b.y - a.y;
    const uz = b.z - a.z;
    const vx = c.x - a.x;
    const vy = c.y - a.y;
    const vz = c.z - a.z;
    const x = uy * vz - uz * vy;
    const y = uz * vx - ux * vz;
    const z = ux * vy - uy * vx;
    const square = x * x + y * y + z * z;
    if (square <= (SEAM * SEAM * (ux * ux + uy * uy + uz * uz + vx * vx + vy * vy + vz * vz)) / 2)
      return false;
    const inverse = 1 / Math.sqrt(square);
    normal.x = x * inverse;
    normal.y = y * inverse;
    normal.z = z * inverse;
    this.height = -(normal.x * a.x + normal.y * a.y + normal.z * a.z);
    return true;
  }

  /** Turns it over. */
  flip(): void {
    const { b, c, normal } = this;
    const { x, y, z } = b;
    b.copy(c);
    c.x = x;
    c.y = y;
    c.z = z;
    normal.x = -normal.x;
    normal.y = -normal.y;
    normal.z = -normal.z;
    this.height = -this.height;
  }

  /** Re-expresses it in a frame's axes. */
  toLocal(frame: Frame): void {
    frame.toLocal(this.a);
    frame.toLocal(this.b);
    frame.toLocal(this.c);
    frame.toLocal(this.normal);
  }

  /** Whether a point lies over or under it. */
  covers(point: Vector3): boolean {
    this.measure(point);
    return this.outside <= SEAM * SEAM;
  }

  /** Sets `outside` for a point. */
  measure(point: Vector3): void {
    const { a, b, c } = this;
    this.outside = 0;
    this.measureFrom(a, b, point);
    this.measureFrom(b, c, point);
    this.measureFrom(c, a, point);
  }

  private measureFrom(from: Vector3, to: Vector3, point: Vector3): void {
    const { normal } = this;
    const x = to.x - from.x;
    const y = to.y - from.y;
    const z = to.z - from.z;
    const inward =
      (normal.y * z - normal.z * y) * (point.x - from.x) +
      (normal.z * x - normal.x * z) * (point.y - from.y) +
      (normal.x * y - normal.y * x) * (point.z - from.z);
    if (inward < 0) this.outside = Math.max(this.outside, (inward * inward) / (x * x + y * y + z * z));
  }
}
