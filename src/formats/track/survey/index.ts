// A line that was traced on a map or logged by a receiver, made into a road that can be driven.

import { clamp } from "../../../core/math/functions.ts";
import { gapBetween } from "../../../tracks/polyline.ts";
import { shapingPoints } from "../../../tracks/road-simplify.ts";
import type { RoadPoint, RoadSpec } from "../../../tracks/track.ts";
import type { Warn } from "../../diagnostic.ts";
import { MAX_TRACK_POINTS } from "../../limits.ts";
import { stageGap, stageWarning } from "../heuristics.ts";
import type { RoadLine } from "../road-edges.ts";
import { resampled } from "./curve.ts";
import { kinksOf, withoutKinks } from "./kinks.ts";
import { firstLap } from "./lap.ts";
import { heightDeviation, planDeviation, smoothed } from "./smooth.ts";
import {
  BANK,
  type Line,
  legAt,
  lengthOf,
  type Station,
  spacingOf,
  stationAt,
  turnOf,
  X,
  Y,
  Z,
} from "./station.ts";
import { distinctPlaces, withoutHeightJumps, withoutSpikes, withoutStops } from "./strays.ts";

/** Metres between the road's points in a bend. */
const SPACING = 2;
/** A short line has at least this many. */
const FEWEST_POINTS = 100;
/** A long one has about this many, which leaves room for it to be closed and rounded. */
const MOST_POINTS = MAX_TRACK_POINTS / 2;
/** The least radius of a bend, in those spacings. At 5 m, the inner edge of a road of the usual width does not fold. */
const TIGHTEST = 2.5;
/** No line is smoothed over more than this share of its length. */
const WIDEST = 1 / 40;
/** Metres. Ends that are this near are of a loop, whichever way they face. */
const ENDS_MEET = 30;
/** Radians. Ends that only a sharper turn would join are those of a stage. */
const TURNS_BACK = 2;

const pointOf = ([x, y, right, left]: Station): RoadPoint => [x, y, right, left];
export const millimetres = (metres: number): number => Math.round(metres * 1000) / 1000 + 0;

/** Heights start from the lowest place, so that the road does not stand on a hill as high as its altitude. */
function roadOf({ stations, closed }: Line): RoadSpec {
  const lowest = stations.reduce((least, station) => Math.min(least, station[Z]), Infinity);
  const round = closed ? [...stations, stations[0]] : stations;
  // Without heights and banks, a straight needs only its ends.
  const isFlat = stations.every((station) => millimetres(station[Z] - lowest) === 0 && station[BANK] === 0);
  const few = isFlat && stations.length > 2 ? shapingPoints(round.map(pointOf)) : [];
  const shaping = few.length > (closed ? 3 : 1) ? few : [...round.keys()];
  const kept = shaping.filter((index) => index < stations.length).map((index) => stations[index]);
  const [heights, banks] = [kept.map((at) => millimetres(at[Z] - lowest)), kept.map((at) => at[BANK])];
  return {
    points: kept.map(([x, y, right, left]) => [
      millimetres(x),
      millimetres(y),
      millimetres(right),
      millimetres(left),
    ]),
    surface: "tarmac",
    walls: false,
    ...(heights.some(Boolean) && { heights }),
    ...(banks.some(Boolean) && { banks }),
    ...(!closed && { closed }),
  };
}

/** The line without bad fixes and stops. `least` is the metres that each station is on from the last. */
function cleaned({ points, heights, banks }: RoadLine, warn: Warn): { stations: Station[]; least: number } {
  const all = distinctPlaces(
    points.map((point, index): Station => [...point, heights?.[index] ?? 0, banks?.[index] ?? 0]),
  );
  const sound = withoutSpikes(all);
  const spikes = all.length - sound.length;
  if (spikes > 0)
    warn(`the road leaves out ${spikes === 1 ? "1 point" : `${spikes} points`} far off the line`);
  const least = Math.min(1, lengthOf({ stations: sound, closed: false }) / (2 * FEWEST_POINTS)) || 1;
  return { stations: withoutStops(sound, least), least };
}

const gapOf = ({ stations }: Line): number => gapBetween(stations[0], stations[stations.length - 1]);

/** Whether a line's ends meet, or face each other. `even` is that line smoothed, whose ends have sound directions. */
function isLoop(line: Line, even: Line): boolean {
  const { stations } = line;
  if (stations.length < 3 || stageGap({ points: stations.map(pointOf) })) return false;
  const longest = stations.reduce((most, _, index) => Math.max(most, legAt(line, index)), ENDS_MEET);
  if (gapOf(line) <= longest) return true;
  const last = even.stations.length - 1;
  const [before, end, start, after] = [last - 10, last, 0, 10].map((index) => stationAt(even, index));
  return [turnOf(before, end, start), turnOf(end, start, after)].every((turn) => Math.abs(turn) < TURNS_BACK);
}

/** The seam gets the same care as the rest: a last point on or just past the first is dropped. */
function joined({ stations }: Line, least: number): Line {
  const half = stations.length >> 1;
  const turned = withoutStops([...stations.slice(half), ...stations.slice(0, half)], least);
  const fromStart = (index: number): number => gapBetween(turned[index], stations[0]);
  const first = turned.reduce((best, _, index) => (fromStart(index) < fromStart(best) ? index : best), 0);
  return { stations: [...turned.slice(first), ...turned.slice(0, first)], closed: turned.length >= 3 };
}

/** An even, smooth line: the first lap of one that goes round again, or else all of it, as a loop or a stage. */
function courseOf(line: Line, least: number, spacing: number, warn: Warn): Line {
  const plan = Math.max(Math.min(planDeviation(line), WIDEST * lengthOf(line)), 1.5 * spacing);
  const evened = (rough: Line): Line => smoothed(resampled(rough, spacing), [X, Y], plan);
  const open = evened(withoutHeightJumps(line));
  const lap = firstLap(open);
  if (lap) {
    const laps = lengthOf(open) / lengthOf(lap);
    if (laps > 1.1)
      warn(
        `the line is ${laps.toFixed(1)} times as long as the circuit on it, so the road is its first whole lap`,
      );
    return smoothed(lap, [X, Y], 1.5 * spacing);
  }
  if (!isLoop(line, open)) {
    warn(stageWarning(gapOf(open)));
    return open;
  }
  const gap = gapOf(line);
  if (gap > Math.max(ENDS_MEET, (2 * lengthOf(line)) / line.stations.length))
    warn(
      `the line ends ${gap.toFixed(0)} m from where it starts, and the road joins its ends to make a loop`,
    );
  return evened(joined(withoutHeightJumps({ ...line, closed: true }), least));
}

/** A smooth tarmac road along a rough line in metres: one lap of it, if it goes round again. */
export function surveyedRoad(rough: RoadLine, warn: Warn): RoadSpec {
  const { stations, least } = cleaned(rough, warn);
  const line = { stations, closed: false };
  if (stations.length < 2) return roadOf(line);
  const length = lengthOf(line);
  const spacing = clamp(SPACING, length / MOST_POINTS, length / FEWEST_POINTS);
  const radius = TIGHTEST * Math.min(spacing, SPACING);
  const course = withoutKinks(resampled(courseOf(line, least, spacing, warn), spacing), radius);
  const [kink] = kinksOf(course, radius / 2);
  if (kink !== undefined) {
    const along = (kink * spacingOf(course)).toFixed(0);
    warn(`the road doubles back on itself ${along} m from its start, more sharply than a car can turn`);
  }
  const deviation = Math.min(heightDeviation(line), WIDEST * length);
  return roadOf(smoothed(course, [Z], Math.max(deviation, spacing)));
}
