import { Vector3 } from "three";
import { forEachFace } from "../../../../formats/track/faces.ts";
import type { Point, Triple } from "../../../../schema/param.ts";
import { Bounds, Grid } from "../../../../tracks/grid.ts";
import { blend } from "../../../../tracks/polyline.ts";
import { PART, type RoadTerrain } from "../../../../tracks/road-terrain.ts";
import type { MeshSpec } from "../../../../tracks/track.ts";
import { lightOn } from "./sun.ts";

/** A piece of a patch, on one triangle of the ground. */
interface Piece {
  corners: Triple[];
  light: number;
}

function boundsOf(corners: readonly (Point | Triple)[]): Bounds {
  return corners.reduce((bounds, [x, y]) => bounds.include(x, y), new Bounds());
}

/** The part of a face that lies over or under a triangle on the map (Sutherland and Hodgman's method). */
function clip(face: Triple[], [a, b, c]: readonly Point[]): Triple[] {
  const sideOf = (from: Point, to: Point, [x, y]: Point | Triple): number =>
    (to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]);
  const winding = Math.sign(sideOf(a, b, c));
  const cut = (polygon: Triple[], [from, to]: Point[]): Triple[] =>
    polygon.flatMap((corner, index) => {
      const next = polygon[(index + 1) % polygon.length];
      const [here, there] = [corner, next].map((point) => winding * sideOf(from, to, point));
      const crossing = here > 0 === there > 0 ? [] : [blend(corner, next, here / (here - there))];
      return here > 0 ? [corner, ...crossing] : crossing;
    });
  return [
    [a, b],
    [b, c],
    [c, a],
  ].reduce(cut, face);
}

/** For each triangle on the map, its pieces on a road's terrain and on the faces of meshes that have no surface. */
export function drape(
  triangles: readonly Point[][],
  terrain: RoadTerrain | undefined,
  meshes: readonly MeshSpec[],
): Piece[][] {
  const grid = new Grid(triangles.map(boundsOf));
  const pieces = triangles.map((): Piece[] => []);
  const cover = (face: Triple[]): void => {
    for (const found of grid.found.subarray(0, grid.search(boundsOf(face)))) {
      const corners = clip(face, triangles[found]);
      if (corners.length < 3) continue;
      const [a, b, c] = face.map((corner) => new Vector3(...corner));
      const normal = b.sub(a).cross(c.sub(a)).normalize();
      pieces[found].push({ corners, light: lightOn(normal.z < 0 ? normal.negate() : normal) });
    }
  };
  terrain?.materialIndices.forEach((part, triangle) => {
    const { positions, indices } = terrain;
    const starts = [0, 1, 2].map((corner) => 3 * indices[3 * triangle + corner]);
    if (part !== PART.wall) cover(starts.map((at) => [positions[at], positions[at + 1], positions[at + 2]]));
  });
  for (const mesh of meshes.filter(({ surface }) => surface === undefined)) {
    forEachFace([mesh], ({ x, y, z, material }) => {
      if (!("file" in mesh && Object.hasOwn(mesh.materials, material)))
        cover([0, 1, 2].map((at) => [x[at], y[at], z[at]]));
    });
  }
  return pieces;
}
