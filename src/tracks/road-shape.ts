import { DEGREE } from "../core/constants.ts";
import { EdgeQuery } from "../core/ground/walls.ts";
import { atan2, cos, hypot, sin, wrapAngle } from "../core/math/functions.ts";
import type { Triple } from "../schema/param.ts";
import { blend } from "./polyline.ts";
import { Road } from "./road.ts";
import { exposedRuns } from "./road-crossings.ts";
import { meanWidth, runOffOf, withRunOff } from "./road-ends.ts";
import { across, edgeOffset, type Section, SIDES } from "./road-section.ts";
import type { RoadTerrain } from "./road-terrain.ts";
import type { RoadPoint, RoadSpec } from "./track.ts";

type Line = Pick<Section, "heading" | "tilt">;

export interface EdgePoint {
  x: number;
  y: number;
  z: number;
  /** The way away from the road in its own plane, for each metre in plan. */
  outX: number;
  outY: number;
  outZ: number;
  /** A kerb runs from here to the next point. Kerbs are paint: they are level and grip as the road does. */
  kerb: boolean;
}

/** A road as it is drawn. */
export interface RoadShape {
  /** In order along the road; the quads between them cover the road, and may overlap. */
  sections: readonly Section[];
  /** The boundary, for lines, kerbs and walls, in runs that break where the road crosses or overlaps itself. */
  edges: EdgePoint[][];
  /** Where a lap starts, and then where a stage's ends. */
  lines: Section[];
  /** The mean of the full width, m. */
  width: number;
}

const FAN_STEP = 10 * DEGREE;
/** Corners have kerbs where the road turns this much within a width each way. */
const KERB_TURN = 14 * DEGREE;
/** A point of an edge is covered by other road when it lies this share of the width inside it. */
const COVERED = 0.004;
const MAX_SUBDIVISIONS = 200_000;

interface Station {
  point: RoadPoint;
  heading: number;
  distance: number;
}

/** Stations at most `spacing` apart, with a fan of them at each sharp bend. Headings do not wrap. */
function stationsOf(points: readonly RoadPoint[], spacing: number, closed: boolean): Station[] {
  const stations: Station[] = [];
  const [from, to] = closed ? [points[points.length - 1], points[0]] : points;
  let heading = atan2(to[1] - from[1], to[0] - from[0]);
  let distance = 0;
  points.slice(0, closed ? undefined : -1).forEach((point, index) => {
    const next = points[(index + 1) % points.length];
    const turn = wrapAngle(atan2(next[1] - point[1], next[0] - point[0]) - heading);
    const fan = Math.floor(Math.abs(turn) / FAN_STEP);
    for (let step = 0; step <= fan; step++) {
      stations.push({ point, heading: heading + turn * (fan ? step / fan : 0.5), distance });
    }
    heading += turn;
    const length = hypot(next[0] - point[0], next[1] - point[1]);
    const parts = Math.ceil(length / spacing);
    for (let part = 1; part < parts; part++) {
      const share = part / parts;
      stations.push({ point: blend(point, next, share), heading, distance: distance + length * share });
    }
    distance += length;
  });
  if (!closed) return [...stations, { point: points[points.length - 1], heading, distance }];
  return [
    ...stations,
    { ...stations[0], heading: heading + wrapAngle(stations[0].heading - heading), distance },
  ];
}

/** Whether the road bends enough at each of these places to have kerbs. */
function cornersOf(line: readonly Pick<Station, "heading" | "distance">[], width: number): boolean[] {
  let behind = 0;
  let ahead = 0;
  return line.map(({ distance }) => {
    while (line[behind].distance < distance - width) behind++;
    while (ahead + 1 < line.length && line[ahead + 1].distance <= distance + width) ahead++;
    return Math.abs(line[ahead].heading - line[behind].heading) > KERB_TURN;
  });
}

function edgePoint([x, y, z]: Triple, { heading, tilt }: Line, sign: number, kerb: boolean): EdgePoint {
  return { x, y, z, outX: -sign * sin(heading), outY: sign * cos(heading), outZ: sign * tilt, kerb };
}

/** The places along a road at which its lap starts, and ends if that is elsewhere. */
function timingLines(spec: RoadSpec, sections: readonly Section[]): Section[] {
  const nearest = ([x, y]: RoadPoint, among: readonly Section[]): Section =>
    among.reduce((best, each) =>
      hypot(each.x - x, each.y - y) <= hypot(best.x - x, best.y - y) + 1e-9 ? each : best,
    );
  const { points } = spec;
  // A sharp bend has a fan of sections at one point; the last of them is square to the straight after it.
  const start = sections.findLast(({ distance }) => distance <= 1e-6) ?? sections[0];
  if (spec.closed !== false) return [start];
  const nearEnd = sections[sections.length - 1].distance - runOffOf(spec) - meanWidth(points);
  return [
    start,
    nearest(
      points[points.length - 1],
      sections.filter(({ distance }) => distance > nearEnd),
    ),
  ];
}

/** A road that lies on the plane, which rises by `gradient` along x. */
export function roadShape(spec: RoadSpec, gradient = 0): RoadShape {
  const road = new Road(spec);
  if (road.points.length === 0) return { sections: [], edges: [], lines: [], width: 0 };
  const closed = spec.closed !== false;
  const points = withRunOff(spec, road.points);
  const width = meanWidth(road.points);
  const length = stationsOf(points, Number.MAX_VALUE, closed).at(-1)?.distance ?? 0;
  const runUp = runOffOf(spec, "start");
  const sections = stationsOf(points, Math.max(width / 3, length / MAX_SUBDIVISIONS), closed).map(
    ({ point: [x, y, right, left], heading, distance }): Section => ({
      x,
      y,
      z: x * gradient,
      distance: distance - runUp,
      heading,
      right,
      left,
      tilt: -gradient * sin(heading),
      grade: gradient * cos(heading),
      stated: false,
    }),
  );
  const kerbs = cornersOf(sections, width);
  const query = new EdgeQuery();
  const isCovered = ({ x, y }: EdgePoint): boolean => {
    road.locate(Object.assign(query, { x, y }));
    return query.outside < -COVERED * width;
  };
  const between = (from: EdgePoint, to: EdgePoint): EdgePoint => {
    const [x, y, z] = blend([from.x, from.y, from.z], [to.x, to.y, to.z], 0.5);
    return { ...from, x, y, z };
  };
  const edges = SIDES.flatMap((sign) => {
    const side = sections.map((at, index) =>
      edgePoint(across(at, edgeOffset(at, sign)), at, sign, kerbs[index]),
    );
    return exposedRuns(side, isCovered, between);
  });
  return {
    sections,
    edges: [...edges, ...endsOf(spec, sections)],
    lines: timingLines(spec, sections),
    width,
  };
}

/** The same for a road that is made of triangles. */
export function terrainShape(spec: RoadSpec, { sections, edges }: RoadTerrain): RoadShape {
  const width = meanWidth(spec.points);
  const kerbs = cornersOf(sections, width);
  const sides = SIDES.flatMap((sign, side) =>
    edges[side].map((run) =>
      run.map(([x, y, z, at]) => edgePoint([x, y, z], sections[Math.round(at)], sign, kerbs[Math.round(at)])),
    ),
  );
  return {
    sections,
    edges: [...sides, ...endsOf(spec, sections)],
    lines: timingLines(spec, sections),
    width,
  };
}

/** The edges across the far ends of a stage's run-off. */
function endsOf({ closed }: RoadSpec, sections: readonly Section[]): EdgePoint[][] {
  if (closed !== false) return [];
  return [sections[sections.length - 1], sections[0]].map((end, isStart) => {
    const outward = { heading: end.heading - Math.PI / 2, tilt: end.grade };
    return SIDES.map((sign) =>
      edgePoint(across(end, edgeOffset(end, sign)), outward, isStart ? -1 : 1, false),
    );
  });
}
