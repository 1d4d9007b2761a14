import { DEGREE } from "../core/constants.ts";
import { clamp, tan } from "../core/math/functions.ts";
import type { Triple } from "../schema/param.ts";
import type { Surface } from "../schema/surfaces.ts";
import { blend } from "./polyline.ts";
import { MeshBuilder } from "./road-builder.ts";
import { Crossings, exposedRuns } from "./road-crossings.ts";
import { deckOf } from "./road-deck.ts";
import { meanWidth } from "./road-ends.ts";
import { Land } from "./road-land.ts";
import { across, edgeOffset, type Section, SIDES } from "./road-section.ts";
import { beside, VERGE, Verges } from "./road-verges.ts";
import type { MeshIndex, RoadSpec, TrackSpec } from "./track.ts";

/** What a triangle of the terrain is. */
export const PART = { deck: 0, verge: 1, land: 2, wall: 3 } as const;

/** A point of the road's edge, and the section that it belongs to. */
export type EdgePlace = readonly [x: number, y: number, z: number, section: number];

/** A solid road and the ground that carries it. All but the walls face up. */
export interface RoadTerrain {
  /** x, y and z of each vertex. */
  positions: Float64Array;
  /** Three vertices for each triangle. */
  indices: Uint32Array;
  /** Each triangle's `PART`, which is also its place in `surfaces`. */
  materialIndices: Uint16Array;
  surfaces: readonly Surface[];
  /** From `indexMesh`, if the thread that built the terrain has spared others that too. */
  index?: MeshIndex;
  /** The endless plane is z = planeZ + x · tan(slope). Never above 0. */
  planeZ: number;
  sections: readonly Section[];
  /** The left edge and the right, in runs that break where the road meets itself. */
  edges: readonly EdgePlace[][][];
}

/** In road widths: how far under the road the land and the plane stay. */
const CLEARANCE = { land: 0.012, plane: 0.002 };
/** Metres, within these shares of the road's width, so that a toy's track and a truck's have walls to suit. */
const WALL = { height: 1.6, leastShare: 0.14, mostShare: 0.27 };
/** A twisting road is cut into lanes, so that the grade differs by only this between a lane's two triangles. */
const LANE_TWIST = 0.004;
const MOST_LANES = 16;

/** Points evenly along a section, from its right edge to its left. */
const pointsAcross = (section: Section, lanes: number): Triple[] =>
  Array.from({ length: lanes + 1 }, (_, lane) =>
    across(section, (lane / lanes) * (section.left + section.right) - section.right),
  );

function lanesAt(sections: readonly Section[], index: number): number {
  const [from, to] = [sections[index - 1] ?? sections[index], sections[index + 1] ?? sections[index]];
  const twist = Math.abs(to.tilt - from.tilt) + Math.abs(sections[index].grade * (to.heading - from.heading));
  const lanes = (twist * (to.left + to.right)) / (to.distance - from.distance) / LANE_TWIST;
  return clamp(Math.ceil(lanes), 1, MOST_LANES);
}

function addLand(mesh: MeshBuilder, land: Land): void {
  const stride = land.xs.length;
  const vertices: number[] = [];
  const vertexAt = (corner: number): number => {
    vertices[corner] ??= mesh.vertex(land.cornerAt(corner));
    return vertices[corner];
  };
  for (let first = 0; first < stride * (land.ys.length - 1) - 1; first++) {
    for (const corners of [
      [first, first + 1, first + stride + 1],
      [first, first + stride + 1, first + stride],
    ]) {
      if (!corners.some((corner) => land.isRaised(corner))) continue;
      const [a, b, c] = corners.map(vertexAt);
      mesh.triangle(PART.land, a, b, c);
    }
  }
}

/** Walls stand upright, but square to the road on a bank's high side, where a car would climb them. */
function addWalls(
  mesh: MeshBuilder,
  { sections, edges }: Pick<RoadTerrain, "sections" | "edges">,
  road: RoadSpec,
): void {
  const width = meanWidth(road.points);
  const height = clamp(WALL.height, WALL.leastShare * width, WALL.mostShare * width);
  const post = (place: readonly number[], section: Section, sign: number): number[] => {
    const [x, y, z] = place;
    const lean = sign * section.tilt > 0 ? -section.tilt * height : 0;
    return [place, across({ ...section, x, y, z: z + height, tilt: 0 }, lean)].map((end) => mesh.vertex(end));
  };
  SIDES.forEach((sign, side) => {
    for (const run of edges[side]) {
      const posts = run.map((place) => post(place, sections[Math.round(place[3])], sign));
      mesh.ribbon(PART.wall, posts);
    }
  });
  for (const end of road.closed === false ? [sections[0], sections[sections.length - 1]] : []) {
    const posts = SIDES.map((sign) => post(across(end, edgeOffset(end, sign)), end, sign));
    mesh.ribbon(PART.wall, posts);
  }
}

function build(track: TrackSpec, road: RoadSpec): RoadTerrain {
  const width = meanWidth(road.points);
  const closed = road.closed !== false;
  const sections = deckOf(road, track.slope);
  const last = sections.length - 1;
  const crossings = new Crossings(sections, width, closed);
  crossings.levelJunctions();
  /** A row of vertices for each section. A loop's last row is its first, so that it has no seam. */
  const rowsOf = (rowAt: (section: Section, index: number) => number[]): number[][] => {
    const rows = sections.slice(0, closed ? last : undefined).map(rowAt);
    return closed ? [...rows, rows[0]] : rows;
  };
  const mesh = new MeshBuilder();
  const deck = rowsOf((section, index) =>
    pointsAcross(section, lanesAt(sections, index)).map((at) => mesh.vertex(at)),
  );
  mesh.ribbon(PART.deck, deck);

  const gradient = tan(track.slope * DEGREE);
  const paved = sections.flatMap((section) => [
    ...pointsAcross(section, 4),
    ...SIDES.map((sign) => beside(section, sign, VERGE * width, width)),
  ]);
  const planeZ = paved.reduce(
    (lowest, [x, , z]) => Math.min(lowest, z - x * gradient - CLEARANCE.plane * width),
    0,
  );
  if (track.ground !== false) {
    const planeAt = (x: number): number => planeZ + x * gradient;
    const ceiling = paved.map(
      ([x, y, z]): Triple => [x, y, Math.max(z - CLEARANCE.land * width, planeAt(x))],
    );
    const land = new Land(ceiling, width, planeAt);
    addLand(mesh, land);
    const verges = new Verges(sections, width, crossings, land);
    const [left, right] = SIDES.map((sign) => {
      const outer = verges.along(sign);
      return rowsOf((_, index) => {
        const edge = deck[index][sign > 0 ? deck[index].length - 1 : 0];
        const [rim = edge, foot = edge] = outer[index].map((at) => mesh.vertex(at));
        return sign > 0 ? [edge, rim, foot] : [foot, rim, edge];
      });
    });
    mesh.ribbon(PART.verge, left);
    mesh.ribbon(PART.verge, right);
    for (const index of closed ? [] : [0, last]) {
      const row = [...right[index], ...deck[index].slice(1, -1), ...left[index]];
      const feet = row.map((vertex) => {
        const point = mesh.positions.slice(3 * vertex, 3 * vertex + 3);
        const foot = verges.pastEnd(point, sections[index], sections[index ? last - 1 : 1]);
        return foot ? mesh.vertex(foot) : vertex;
      });
      mesh.ribbon(PART.verge, index ? [row, feet] : [feet, row]);
    }
  }

  const edges = SIDES.map((sign) =>
    exposedRuns(
      sections.map((section, index): EdgePlace => [...across(section, edgeOffset(section, sign)), index]),
      ([x, y, z, index]) => crossings.otherAt([x, y, z], Math.round(index)) !== undefined,
      (from, to) => blend(from, to, 0.5),
    ),
  );
  if (road.walls) addWalls(mesh, { sections, edges }, road);
  return {
    positions: Float64Array.from(mesh.positions),
    indices: Uint32Array.from(mesh.indices),
    materialIndices: Uint16Array.from(mesh.parts),
    surfaces: [road.surface, track.surface, track.surface, road.surface],
    planeZ,
    sections,
    edges,
  };
}

/** The last terrain of each road, and what else it was built from. Moving a waypoint builds nothing again. */
const built = new WeakMap<RoadSpec, [string, RoadTerrain]>();

const settingOf = ({ slope, surface, ground }: TrackSpec): string => `${slope} ${surface} ${ground}`;

const isSolid = ({ road, ground }: TrackSpec): boolean =>
  Boolean(road?.heights || road?.banks || ground === false);

/** Whether `roadTerrain` has yet to build this track's. */
export const lacksTerrain = (track: TrackSpec): boolean =>
  track.road !== undefined && isSolid(track) && built.get(track.road)?.[0] !== settingOf(track);

/** Keeps a track's terrain, which another thread may have built. */
export function adoptTerrain(track: TrackSpec, terrain: RoadTerrain): void {
  if (track.road) built.set(track.road, [settingOf(track), terrain]);
}

/** The triangles of a road that has heights or banks, or no plane to lie on. Undefined for any other. */
export function roadTerrain(track: TrackSpec): RoadTerrain | undefined {
  if (!track.road || !isSolid(track)) return undefined;
  if (lacksTerrain(track)) adoptTerrain(track, build(track, track.road));
  return built.get(track.road)?.[1];
}
