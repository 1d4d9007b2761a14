import { type Color, MathUtils } from "three";
import type { Triple } from "../../../../schema/param.ts";
import { across, type Section } from "../../../../tracks/road-section.ts";
import { type EdgePoint, type RoadShape, roadShape, terrainShape } from "../../../../tracks/road-shape.ts";
import type { RoadTerrain } from "../../../../tracks/road-terrain.ts";
import type { RoadSpec } from "../../../../tracks/track.ts";
import type { Look } from "../../../state/store/viewSettings.ts";
import type { Triangles } from "../drawing/Triangles.ts";
import { PAINT, surfaceColor, WALL_PANEL } from "./colors.ts";
import { gridSlots } from "./gridSlots.ts";
import { isBareEarth } from "./surfaceKind.ts";
import { Tiles } from "./Tiles.ts";
import { drawTerrain } from "./terrain.ts";

/** In road widths. */
export const SIZE = { line: 0.014, kerb: 0.075, stripe: 0.14, wall: 0.08, girder: 0.06, tile: 20 };
const CHEQUERS = 16;
const MOST_TILES_ALONG = 300;

export interface RoadMeshes {
  surface: Triangles[];
  markings: Triangles[];
  walls: Triangles[];
}

export const shapeOf = (road: RoadSpec, gradient: number, terrain?: RoadTerrain): RoadShape =>
  terrain ? terrainShape(road, terrain) : roadShape(road, gradient);

/** With a terrain, its own triangles are the surface and the walls. */
export function roadMeshes(road: RoadSpec, shape: RoadShape, look: Look, terrain?: RoadTerrain): RoadMeshes {
  const { sections, edges, lines, width } = shape;
  const tileSize = Math.max(SIZE.tile * width, (sections.at(-1)?.distance ?? 0) / MOST_TILES_ALONG);
  const [surface, markings, walls] = [0, 1, 2].map(() => new Tiles(tileSize));
  if (terrain) drawTerrain(terrain, width, look, surface, walls);
  for (let i = 1; i < sections.length && !terrain; i++) {
    const [from, to] = [sections[i - 1], sections[i]];
    const corners = [
      across(from, from.left),
      across(from, -from.right),
      across(to, -to.right),
      across(to, to.left),
    ];
    surface.face(surfaceColor(road.surface, look), ...corners);
  }

  const isPaved = !isBareEarth(road.surface);
  const drawEdge = (from: EdgePoint, to: EdgePoint, travelled: number, length: number): void => {
    const at = (share: number, out: number, up = 0): Triple => {
      const x = MathUtils.lerp(from.x + out * width * from.outX, to.x + out * width * to.outX, share);
      const y = MathUtils.lerp(from.y + out * width * from.outY, to.y + out * width * to.outY, share);
      const z = MathUtils.lerp(from.z + out * width * from.outZ, to.z + out * width * to.outZ, share);
      return [x, y, z + up * width];
    };
    const strip = (color: Color, start: number, end: number, inward: number): void =>
      markings.face(color, at(start, 0), at(end, 0), at(end, -inward), at(start, -inward));
    if (road.walls && !terrain) {
      const color = Math.floor(travelled / (0.6 * width)) % 2 ? PAINT.wall : WALL_PANEL[look];
      const top = (share: number, out: number): Triple => at(share, out, SIZE.wall);
      walls.face(color, at(0, 0), at(1, 0), top(1, 0), top(0, 0));
      walls.face(PAINT.wall, top(0, 0), top(1, 0), top(1, 0.03), top(0, 0.03));
      walls.face(color, at(0, 0.03), at(1, 0.03), top(1, 0.03), top(0, 0.03));
    }
    // The road's thickness, which shows wherever it has no verge.
    if (terrain)
      walls.face(
        PAINT.concrete,
        at(0, 0),
        at(1, 0),
        at(1, -SIZE.girder, -SIZE.girder),
        at(0, -SIZE.girder, -SIZE.girder),
      );
    // On a road too long to be divided finely, a stripe is as long as a piece.
    const stripe = Math.max(SIZE.stripe * width, length / 4);
    const hasKerb = from.kerb && isPaved;
    if (!hasKerb) strip(PAINT.line, 0, 1, SIZE.line);
    for (let n = Math.floor(travelled / stripe); hasKerb && n * stripe < travelled + length; n++) {
      const [start, end] = [n, n + 1].map((k) => MathUtils.clamp((k * stripe - travelled) / length, 0, 1));
      strip(n % 2 ? PAINT.kerb : PAINT.line, start, end, SIZE.kerb);
    }
  };
  for (const run of edges) {
    let travelled = 0;
    for (let i = 1; i < run.length; i++) {
      const length = Math.hypot(run[i].x - run[i - 1].x, run[i].y - run[i - 1].y);
      if (length > 0) drawEdge(run[i - 1], run[i], travelled, length);
      travelled += length;
    }
  }

  // A stage starts at a plain line, and its chequers are at its finish.
  for (const line of lines) {
    const isFinish = line === lines.at(-1);
    for (const [color, corners] of squares(line, isFinish ? 3 : 1))
      markings.face(isFinish ? color : PAINT.line, ...corners);
  }
  if (look === "daylight" && isPaved && road.closed !== false)
    for (const corners of gridSlots(shape)) markings.face(PAINT.line, ...corners);
  return { surface: surface.finish(), markings: markings.finish(), walls: walls.finish() };
}

/** Rows of chequers across the road, from a section on. */
function squares(line: Section, rows: number): [Color, Triple[]][] {
  const side = (line.left + line.right) / CHEQUERS;
  const at = (column: number, row: number): Triple => {
    const [x, y, z] = across(line, column * side - line.right);
    const ahead = row * side;
    return [x + ahead * Math.cos(line.heading), y + ahead * Math.sin(line.heading), z + ahead * line.grade];
  };
  return Array.from({ length: rows * CHEQUERS }, (_, square) => {
    const [column, row] = [square % CHEQUERS, Math.floor(square / CHEQUERS)];
    const corners = [at(column, row), at(column, row + 1), at(column + 1, row + 1), at(column + 1, row)];
    return [(column + row) % 2 ? PAINT.chequer : PAINT.line, corners];
  });
}
