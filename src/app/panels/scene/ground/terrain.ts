import { Color, Vector3 } from "three";
import type { Triple } from "../../../../schema/param.ts";
import { PART, type RoadTerrain } from "../../../../tracks/road-terrain.ts";
import type { Look } from "../../../state/store/viewSettings.ts";
import { PAINT, surfaceColor, WALL_PANEL } from "./colors.ts";
import { lightOn } from "./sun.ts";
import type { Tiles } from "./Tiles.ts";

/** In road widths. */
const PANEL_LENGTH = 0.6;

/** The very triangles that cars meet. The ground's light is in its corners' colours, so it costs nothing to draw. */
export function drawTerrain(
  terrain: RoadTerrain,
  width: number,
  look: Look,
  ground: Tiles,
  walls: Tiles,
): void {
  const { positions, indices, materialIndices: parts } = terrain;
  const colors = terrain.surfaces.map((surface) => surfaceColor(surface, look));
  const normals = Array.from({ length: positions.length / 3 }, () => new Vector3());
  const [first, side, otherSide] = [new Vector3(), new Vector3(), new Vector3()];
  const isEdge = new Uint8Array(normals.length);
  // The deck comes first, and a verge must not shade the edge that it shares with it.
  parts.forEach((part, triangle) => {
    if (part === PART.wall) return;
    const corners = indices.subarray(3 * triangle, 3 * triangle + 3);
    first.fromArray(positions, 3 * corners[0]);
    side.fromArray(positions, 3 * corners[1]).sub(first);
    side.cross(otherSide.fromArray(positions, 3 * corners[2]).sub(first));
    for (const vertex of corners) {
      if (part === PART.deck) isEdge[vertex] = 1;
      if (part === PART.deck || !isEdge[vertex]) normals[vertex].add(side);
    }
  });
  const lights = normals.map((normal) => lightOn(normal.normalize()));

  const pointAt = (corner: number): Triple => {
    const at = 3 * indices[corner];
    return [positions[at], positions[at + 1], positions[at + 2]];
  };
  const color = new Color();
  let travelled = 0;
  let wallTriangles = 0;
  parts.forEach((part, triangle) => {
    const corners = [pointAt(3 * triangle), pointAt(3 * triangle + 1), pointAt(3 * triangle + 2)];
    if (part === PART.wall) {
      // Each piece of wall is two triangles, and starts with its foot.
      const [[x, y], [toX, toY]] = corners;
      if (wallTriangles++ % 2 === 0) travelled += Math.hypot(toX - x, toY - y);
      walls.face(
        Math.floor(travelled / (PANEL_LENGTH * width)) % 2 ? PAINT.wall : WALL_PANEL[look],
        ...corners,
      );
      return;
    }
    const tile = ground.at(corners[0]);
    corners.forEach((point, corner) => {
      tile
        .paint(color.copy(colors[part]).multiplyScalar(lights[indices[3 * triangle + corner]]))
        .corner(...point);
    });
  });
}
