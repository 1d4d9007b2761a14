import type { Ray } from "../core/ground/ray.ts";
import { Vector3 } from "../core/math/vector.ts";
import type { Mesh } from "./mesh.ts";
import { CEILING, FLOOR, HIGH, LOW, NODE_SIZE, NORMAL } from "./mesh-index.ts";
import { type Material, SEAM, TIE, Triangle } from "./triangle.ts";

/** Searches start from the nearby nodes of up to this size. They are found again after a car has gone `MARGIN`, m. */
const ROOT_SIZE = 10;
const MARGIN = 1;
/** What single precision may lose of a node, as a share of the mesh's size. */
const ROUNDING = 3e-7;

/** A box at any angle in the world: every point within `radius` of `center` ± each of three vectors. */
export class Volume {
  readonly center = new Vector3();
  readonly u = new Vector3();
  readonly v = new Vector3();
  readonly w = new Vector3();
  radius = 0;
}

/** The triangles that searches have found. It grows to the most ever found, and then allocates no more. */
export class TriangleList {
  readonly items: Triangle[] = [new Triangle()];
  count = 0;

  /** The one after the last, to fill in and `keep`. */
  get next(): Triangle {
    return this.items[this.count];
  }

  keep(): void {
    if (++this.count === this.items.length) this.items.push(new Triangle());
  }

  add(mesh: Mesh, triangle: number, origin: Vector3): void {
    if (this.next.load(mesh, triangle, origin)) this.keep();
  }
}

/** One car's way into a mesh. What it remembers saves time, and never changes an answer. */
export class MeshSearch {
  readonly mesh: Mesh;
  /** By how much its nodes may be off, in the mesh's unit. */
  readonly slack: number;
  /** After `findLeaves`: the first `leafCount`. */
  readonly leaves: number[] = [];
  leafCount = 0;
  // As the nodes are measured: the box about the present search, and the neighbourhood's.
  private readonly middle = new Vector3();
  private readonly half = new Vector3();
  private readonly knownMiddle = new Vector3();
  private readonly knownHalf = new Vector3();
  /** The neighbourhood's nodes: the first `rootCount`. */
  private readonly roots: number[] = [];
  private rootCount = 0;
  private readonly triangle = new Triangle();
  private readonly point = new Vector3();

  constructor(mesh: Mesh) {
    const { low, high } = mesh.index;
    this.mesh = mesh;
    this.slack = SEAM / mesh.scale + ROUNDING * (high[0] - low[0] + high[1] - low[1] + high[2] - low[2]);
  }

  /** Adds every triangle that reaches into the volume, and some near it, measured from `origin`. */
  collect(volume: Volume, origin: Vector3, found: TriangleList): void {
    const { mesh, leaves } = this;
    const { starts, order } = mesh.index;
    this.findLeaves(volume, true);
    for (let leaf = 0; leaf < this.leafCount; leaf++)
      for (let i = starts[leaves[leaf]]; i < starts[leaves[leaf] + 1]; i++) found.add(mesh, order[i], origin);
  }

  /** Finds the leaves whose boxes, and if asked their slabs too, reach into the volume. */
  findLeaves(volume: Volume, bySlabs: boolean): void {
    const { mesh, middle, half, leaves, roots } = this;
    const { nodes, skips, center } = mesh.index;
    const { u, v, w } = volume;
    const unit = 1 / mesh.scale;
    const radius = volume.radius * unit + this.slack;
    const x = volume.center.x * unit - center[0];
    const y = volume.center.y * unit - center[1];
    const z = volume.center.z * unit - center[2];
    const halfX = (Math.abs(u.x) + Math.abs(v.x) + Math.abs(w.x)) * unit + radius;
    const halfY = (Math.abs(u.y) + Math.abs(v.y) + Math.abs(w.y)) * unit + radius;
    const halfZ = (Math.abs(u.z) + Math.abs(v.z) + Math.abs(w.z)) * unit + radius;
    middle.x = x;
    middle.y = y;
    middle.z = z;
    half.x = halfX;
    half.y = halfY;
    half.z = halfZ;
    if (!this.isKnown()) this.findRoots();
    let count = 0;
    for (let root = 0; root < this.rootCount; root++) {
      let node = roots[root];
      const end = skips[node];
      while (node < end) {
        const at = node * NODE_SIZE;
        const skip = skips[node];
        let apart =
          nodes[at + LOW] > x + halfX ||
          nodes[at + HIGH] < x - halfX ||
          nodes[at + LOW + 1] > y + halfY ||
          nodes[at + HIGH + 1] < y - halfY ||
          nodes[at + LOW + 2] > z + halfZ ||
          nodes[at + HIGH + 2] < z - halfZ;
        if (bySlabs && !apart) {
          const nx = nodes[at + NORMAL];
          const ny = nodes[at + NORMAL + 1];
          const nz = nodes[at + NORMAL + 2];
          const height = nx * x + ny * y + nz * z;
          const extent =
            Math.abs(nx * u.x + ny * u.y + nz * u.z) +
            Math.abs(nx * v.x + ny * v.y + nz * v.z) +
            Math.abs(nx * w.x + ny * w.y + nz * w.z);
          const reach = extent * unit + radius;
          apart = height - reach > nodes[at + CEILING] || height + reach < nodes[at + FLOOR];
        }
        if (!apart && skip === node + 1) leaves[count++] = node;
        node = apart ? skip : node + 1;
      }
    }
    this.leafCount = count;
  }

  /** Shortens the ray to the nearest triangle on it, if there is one, and gives `hit` its surface. */
  castRay(ray: Ray, hit: Material): boolean {
    const { mesh, slack, triangle, point } = this;
    const { nodes, skips, starts, order, center } = mesh.index;
    const { origin, direction } = ray;
    const unit = 1 / mesh.scale;
    const x = origin.x * unit - center[0];
    const y = origin.y * unit - center[1];
    const z = origin.z * unit - center[2];
    // Metres along the ray for each unit along an axis.
    const perX = mesh.scale / (direction.x || 1e-30);
    const perY = mesh.scale / (direction.y || 1e-30);
    const perZ = mesh.scale / (direction.z || 1e-30);
    const { middle, half } = this;
    const reach = (ray.length * unit) / 2;
    middle.x = x + direction.x * reach;
    middle.y = y + direction.y * reach;
    middle.z = z + direction.z * reach;
    half.x = Math.abs(direction.x) * reach + 2 * slack;
    half.y = Math.abs(direction.y) * reach + 2 * slack;
    half.z = Math.abs(direction.z) * reach + 2 * slack;
    const short = this.isKnown();
    let met = false;
    for (let root = 0; root < (short ? this.rootCount : 1); root++) {
      let node = short ? this.roots[root] : 0;
      const end = skips[node];
      while (node < end) {
        const at = node * NODE_SIZE;
        const skip = skips[node];
        const x0 = (nodes[at + LOW] - slack - x) * perX;
        const x1 = (nodes[at + HIGH] + slack - x) * perX;
        let apart = (x0 < 0 && x1 < 0) || (x0 > ray.length && x1 > ray.length);
        if (!apart) {
          const y0 = (nodes[at + LOW + 1] - slack - y) * perY;
          const y1 = (nodes[at + HIGH + 1] + slack - y) * perY;
          const z0 = (nodes[at + LOW + 2] - slack - z) * perZ;
          const z1 = (nodes[at + HIGH + 2] + slack - z) * perZ;
          const enter = Math.max(perX > 0 ? x0 : x1, perY > 0 ? y0 : y1, perZ > 0 ? z0 : z1, 0);
          const leave = Math.min(perX > 0 ? x1 : x0, perY > 0 ? y1 : y0, perZ > 0 ? z1 : z0, ray.length);
          apart = !(enter <= leave);
        }
        for (let i = starts[node]; !apart && skip === node + 1 && i < starts[skip]; i++) {
          if (!triangle.load(mesh, order[i], origin)) continue;
          const { normal } = triangle;
          const descent = -(normal.x * direction.x + normal.y * direction.y + normal.z * direction.z);
          const distance = triangle.height / descent;
          if (!(distance >= 0 && distance <= ray.length + TIE)) continue;
          point.x = direction.x * distance;
          point.y = direction.y * distance;
          point.z = direction.z * distance;
          if (!triangle.covers(point)) continue;
          if (descent < 0) triangle.flip();
          ray.length = Math.min(distance, ray.length);
          ray.normal.copy(normal);
          hit.surface = triangle.surface;
          hit.isRoad = triangle.isRoad;
          met = true;
        }
        node = apart ? skip : node + 1;
      }
    }
    return met;
  }

  /** Makes sure that the neighbourhood holds a ball. */
  surround(ball: Volume): void {
    const { mesh, middle, half } = this;
    const { center } = mesh.index;
    middle.x = ball.center.x / mesh.scale - center[0];
    middle.y = ball.center.y / mesh.scale - center[1];
    middle.z = ball.center.z / mesh.scale - center[2];
    half.x = ball.radius / mesh.scale + 2 * this.slack;
    half.y = half.x;
    half.z = half.x;
    if (!this.isKnown()) this.findRoots();
  }

  private isKnown(): boolean {
    const { middle, half, knownMiddle, knownHalf } = this;
    return (
      Math.abs(middle.x - knownMiddle.x) + half.x < knownHalf.x &&
      Math.abs(middle.y - knownMiddle.y) + half.y < knownHalf.y &&
      Math.abs(middle.z - knownMiddle.z) + half.z < knownHalf.z
    );
  }

  /** Moves the neighbourhood to lie about the present search. */
  private findRoots(): void {
    const { mesh, middle, half, knownMiddle, knownHalf } = this;
    const { nodes, skips } = mesh.index;
    const size = ROOT_SIZE / mesh.scale;
    const { x, y, z } = knownMiddle.copy(middle);
    knownHalf.x = half.x + MARGIN / mesh.scale;
    knownHalf.y = half.y + MARGIN / mesh.scale;
    knownHalf.z = half.z + MARGIN / mesh.scale;
    this.rootCount = 0;
    for (let node = 0; node < skips.length; ) {
      const at = node * NODE_SIZE;
      const near =
        nodes[at + LOW] <= x + knownHalf.x &&
        nodes[at + HIGH] >= x - knownHalf.x &&
        nodes[at + LOW + 1] <= y + knownHalf.y &&
        nodes[at + HIGH + 1] >= y - knownHalf.y &&
        nodes[at + LOW + 2] <= z + knownHalf.z &&
        nodes[at + HIGH + 2] >= z - knownHalf.z;
      let large = false;
      for (let axis = 0; axis < 3; axis++) large ||= nodes[at + HIGH + axis] - nodes[at + LOW + axis] > size;
      const descend = near && large && skips[node] > node + 1;
      if (near && !descend) this.roots[this.rootCount++] = node;
      node = descend ? node + 1 : skips[node];
    }
  }
}
