// A game's line of points, as a road that the drivers know.
import { DEGREE } from "../../core/constants.ts";
import { Ray } from "../../core/ground/ray.ts";
import { clamp, hypot } from "../../core/math/functions.ts";
import { intervalAt } from "../../tracks/polyline.ts";
import type { RoadPoint, RoadSpec } from "../../tracks/track.ts";
import { type CentreLine, centreLineOf } from "../course/centre-line.ts";
import { castDownOnFixed } from "../ground-rays.ts";
import { turnBetween } from "../path.ts";
import type { Terrain } from "../terrain.ts";
import type { CheckedOptions } from "./options.ts";

/** A sharper turn at a point is a corner. A gentler one may be part of a curve. */
const CORNER = 65 * DEGREE;
/** A piece that is more than this many times as long as the next is more and more likely to be a straight. */
const UNEVEN = 4;
/** In half widths: a curve's bulge under this is ignored, and it narrows the road by no more than that. */
const BULGE = { least: 0.02, most: 0.9 };
/** A piece that bulges is cut into this many. */
const CUTS = 6;
/** In road widths: room to stop past the end of an open line. */
const RUN_OFF = 2;
/** The ground is sought from these many half widths above the line. */
const HEADROOMS = [0.5, 2, 20];

export interface GameRoad {
  spec: RoadSpec;
  centre: CentreLine;
  /** The line's, at each station. */
  heights: Float64Array;
  width: number;
}

/**
 * Between points that are far apart, the game's road may be straight or a curve through them. This keeps to what
 * is road either way, so it is narrower on the inside of a bend.
 */
function roadPoints({ points, closed, width }: CheckedOptions): RoadPoint[] {
  const half = width / 2;
  const pieces = points.slice(0, closed ? undefined : -1).map(({ x, y }, index) => {
    const next = points[(index + 1) % points.length];
    return { x, y, runX: next.x - x, runY: next.y - y, length: hypot(next.x - x, next.y - y) };
  });
  /** The angle between a curve and a piece of this length, at a point. On an arc it goes by the length. */
  const angleAt = (index: number, length: number): number => {
    if (!closed && (index === 0 || index === pieces.length)) return 0;
    const [from, to] = [pieces[(index || pieces.length) - 1], pieces[index % pieces.length]];
    const turn = turnBetween(from.runX, from.runY, to.runX, to.runY);
    const share = Math.min(length, UNEVEN * from.length, UNEVEN * to.length) / (from.length + to.length);
    return Math.abs(turn) < CORNER ? turn * share : 0;
  };
  const road = pieces.flatMap(({ x, y, runX, runY, length }, index) => {
    const [start, end] = [angleAt(index, length), angleAt(index + 1, length)];
    const cuts = (length * (Math.abs(start) + Math.abs(end))) / 8 > BULGE.least * half ? CUTS : 1;
    return Array.from({ length: cuts }, (_, cut): RoadPoint => {
      const share = cut / cuts;
      // Of a cubic with those angles at its ends; positive to the right.
      const bulge = length * share * (1 - share) * (start * (1 - share) + end * share);
      const [right, left] = [-bulge, bulge].map((lost) => half - clamp(lost, 0, BULGE.most * half));
      return [x + share * runX, y + share * runY, right, left];
    });
  });
  const last = points[points.length - 1];
  return closed ? road : [...road, [last.x, last.y, half, half]];
}

/** The line's height at so many metres along it, on the map. */
function heightAlong({ points, closed }: CheckedOptions): (distance: number) => number {
  const ends = closed ? [...points, points[0]] : points;
  const distances = [0];
  for (const [before, { x, y }] of ends.slice(1).entries())
    distances.push(distances[before] + hypot(x - ends[before].x, y - ends[before].y));
  return (distance) => {
    const [index, share] = intervalAt(distances, distance);
    return ends[index].z + share * (ends[index + 1].z - ends[index].z);
  };
}

export function roadOf(options: CheckedOptions): GameRoad {
  const { closed, width } = options;
  const spec: RoadSpec = { points: roadPoints(options), surface: "tarmac", walls: false, closed };
  const heightAt = heightAlong(options);
  const centre = centreLineOf(spec, {
    profile: (distance) => ({ height: heightAt(distance), bank: 0 }),
    runOff: RUN_OFF * width,
  });
  return { spec, centre, heights: centre.deck?.height ?? new Float64Array(centre.path.count), width };
}

/** At each station, the height of the ground that is nearest to the line. Over nothing, it is the line's. */
export function groundHeights({ centre, heights }: GameRoad, terrain: Terrain): Float64Array {
  const { path, halfWidth } = centre;
  const ray = new Ray();
  let error = 0;
  return heights.map((stated, at) => {
    // The line is taken to be about as far off the ground as it just was, which keeps to one deck.
    const expected = stated + error;
    const misses = HEADROOMS.map(
      (headroom) =>
        castDownOnFixed(terrain, ray, path.x[at], path.y[at], expected + headroom * halfWidth) - expected,
    );
    const miss = misses.reduce((least, each) => (Math.abs(each) < Math.abs(least) ? each : least));
    // Far below, it is the bottom of a gap.
    if (Math.abs(miss) > (at === 0 ? Number.MAX_VALUE : 2 * halfWidth)) return expected;
    error += miss;
    return expected + miss;
  });
}
