import { Box3, Matrix4, Sphere, Vector3 } from "three";
import type { Tile } from "./scenery.ts";
import { SubmeshCutter } from "./submesh.ts";

/** Triangles of one look, of any number. */
export interface Batch extends Pick<Tile, "look" | "positions" | "normals" | "uvs" | "colors" | "instances"> {
  indices: Uint32Array;
}

/** Even if no two share a corner, 16-bit indices reach them all. */
export const TILE_TRIANGLES = 21_000;

/** Three times the middle of each triangle. */
function middlesOf({ positions, indices }: Batch): Float32Array {
  const middles = new Float32Array(indices.length);
  for (let corner = 0; corner < indices.length; corner++) {
    const [from, to] = [3 * indices[corner], corner - (corner % 3)];
    for (let axis = 0; axis < 3; axis++) middles[to + axis] += positions[from + axis];
  }
  return middles;
}

/** Cuts a list of triangles across its longest side, in place, until each part fits in a tile. */
function* partsOf(triangles: Uint32Array, middles: Float32Array): Generator<Uint32Array> {
  if (triangles.length <= TILE_TRIANGLES) {
    yield triangles;
    return;
  }
  const [box, point] = [new Box3(), new Vector3()];
  for (const triangle of triangles) box.expandByPoint(point.fromArray(middles, 3 * triangle));
  const sides = box.getSize(point).toArray();
  const axis = Math.max(sides.indexOf(Math.max(...sides)), 0);
  const cut = box.getCenter(point).getComponent(axis);
  let below = 0;
  triangles.forEach((triangle, at) => {
    if (!(middles[3 * triangle + axis] < cut)) return;
    triangles[at] = triangles[below];
    triangles[below++] = triangle;
  });
  // Triangles that all lie in one place are cut anywhere.
  if (below === 0 || below === triangles.length) below = triangles.length >> 1;
  yield* partsOf(triangles.subarray(0, below), middles);
  yield* partsOf(triangles.subarray(below), middles);
}

function sphereOf(positions: Float32Array, instances: Float32Array | undefined): Sphere {
  const own = new Box3().setFromArray(positions).getBoundingSphere(new Sphere());
  if (!instances) return own;
  const [all, matrix] = [new Sphere(), new Matrix4()];
  for (let at = 0; at < instances.length; at += 16) {
    all.union(own.clone().applyMatrix4(matrix.fromArray(instances, at)));
  }
  return all;
}

function tileOf(batch: Batch, triangles: Uint32Array, cutter: SubmeshCutter): Tile {
  const { indices, pick } = cutter.cut(
    new Uint32Array(3 * triangles.length).map(
      (_, corner) => batch.indices[3 * triangles[Math.floor(corner / 3)] + (corner % 3)],
    ),
  );
  const { look, normals, uvs, colors, instances } = batch;
  const positions = pick(batch.positions, 3);
  const { center, radius } = sphereOf(positions, instances);
  return {
    look,
    positions,
    normals: normals && pick(normals, 3),
    uvs: uvs && pick(uvs, 2),
    colors: colors && pick(colors, 4),
    indices: new Uint16Array(indices),
    instances,
    center: center.toArray(),
    radius,
  };
}

export function tilesOf(batch: Batch): Tile[] {
  const triangles = new Uint32Array(batch.indices.length / 3).map((_, triangle) => triangle);
  if (triangles.length === 0) return [];
  const cutter = new SubmeshCutter(batch.positions.length / 3);
  return [...partsOf(triangles, middlesOf(batch))].map((part) => tileOf(batch, part, cutter));
}
