// A log's laps: from the logger's own marks, or else from where its path comes round again.

import { hypot } from "../../core/math/functions.ts";
import { median } from "../median.ts";
import type { Samples } from "./clock.ts";

/** A fix, in metres east and north of the first. */
export interface PathPoint {
  readonly t: number;
  readonly x: number;
  readonly y: number;
}

/** A whole lap, between two times of the log's. */
export interface LogLap {
  /** The logger's own, if it counts them, and otherwise from 1. */
  readonly number: number;
  readonly from: number;
  readonly to: number;
}

/** How many places along the path are tried as the line. */
const LINES = 24;
/** How far the line reaches to each side: half a wide track, and the error of a phone's GPS, m. */
const HALF_LINE = 20;
/** The path's direction is taken over this far, which also passes over the wander of a parked GPS, m. */
const STRIDE = 5;
/** The cosine of the widest angle at which a pass counts. */
const SAME_WAY = 0.7;
const SHORTEST_LAP = 100; // m
/** Laps whose lengths differ by less than this share are of the same course. */
const SAME_LENGTH = 0.1;

interface Stride extends PathPoint {
  readonly distance: number;
}

interface Pass {
  readonly t: number;
  readonly distance: number;
  readonly speed: number;
}

function stridesOf(path: readonly PathPoint[]): Stride[] {
  const strides = path.slice(0, 1).map((point) => ({ ...point, distance: 0 }));
  for (const point of path) {
    const last = strides[strides.length - 1];
    const step = hypot(point.x - last.x, point.y - last.y);
    if (step >= STRIDE) strides.push({ ...point, distance: last.distance + step });
  }
  return strides;
}

/** Each time that the path crosses the line across the middle of one stride, going that stride's way. */
function passesOf(strides: readonly Stride[], line: number): Pass[] {
  const [start, end] = [strides[line], strides[line + 1]];
  const length = end.distance - start.distance;
  const [wayX, wayY] = [(end.x - start.x) / length, (end.y - start.y) / length];
  const ahead = ({ x, y }: Stride): number => (x - start.x) * wayX + (y - start.y) * wayY - length / 2;
  const aside = ({ x, y }: Stride): number => (y - start.y) * wayX - (x - start.x) * wayY;
  const passes: Pass[] = [];
  for (let at = 1; at < strides.length; at++) {
    const [from, to] = [strides[at - 1], strides[at]];
    const [before, after] = [ahead(from), ahead(to)];
    if (before >= 0 || after < 0 || after - before < SAME_WAY * (to.distance - from.distance)) continue;
    const between = (read: (stride: Stride) => number): number =>
      read(from) + ((read(to) - read(from)) * before) / (before - after);
    const pass = {
      t: between(({ t }) => t),
      distance: between(({ distance }) => distance),
      speed: (to.distance - from.distance) / (to.t - from.t),
    };
    const isTooSoon = pass.distance - (passes.at(-1)?.distance ?? -Infinity) < SHORTEST_LAP;
    if (Math.abs(between(aside)) <= HALF_LINE && !isTooSoon) passes.push(pass);
  }
  return passes;
}

const lapsBetween = (times: readonly number[]): LogLap[] =>
  times.slice(1).map((to, index) => ({ number: index + 1, from: times[index], to }));

export const fastestOf = (laps: readonly LogLap[]): LogLap | undefined =>
  laps.toSorted((a, b) => a.to - a.from - (b.to - b.from))[0];

const lapLength = (passes: readonly Pass[]): number =>
  median(passes.slice(1).map(({ distance }, at) => distance - passes[at].distance));

/**
 * Tries lines all along the path. One in the pits, or one that also reaches another part of the course, gives laps
 * of an unusual length. Of the others, the one with the most laps wins, and then the one that is crossed fastest.
 */
export function lapsOfPath(path: readonly PathPoint[]): LogLap[] {
  const strides = stridesOf(path);
  if (strides.length < 3) return [];
  const tried = Array.from({ length: LINES }, (_, line) =>
    passesOf(strides, Math.floor((line * (strides.length - 1)) / LINES)),
  ).filter((passes) => passes.length > 1);
  const usual = median(tried.map(lapLength));
  const slowest = (passes: Pass[]): number =>
    passes.reduce((least, { speed }) => Math.min(least, speed), Infinity);
  const [passes = []] = tried
    .filter((each) => Math.abs(lapLength(each) / usual - 1) < SAME_LENGTH)
    .sort((a, b) => b.length - a.length || slowest(b) - slowest(a));
  return lapsBetween(passes.map(({ t }) => t));
}

/** From a column that counts laps. The first and the last are not whole. */
export function lapsOfCounter({ t, values }: Samples): LogLap[] {
  const starts = [...t.keys()].filter((at) => at > 0 && values[at] !== values[at - 1]);
  return starts
    .slice(1)
    .map((end, index) => ({ number: values[starts[index]], from: t[starts[index]], to: t[end] }));
}

/** From the times of a beacon. AiM's last one is only the end of the file. */
export function lapsOfBeacons(beacons: readonly number[], t: Float64Array, logger?: string): LogLap[] {
  const end = t[t.length - 1] + (logger === "AiM" ? -0.5 : 0.5);
  return lapsBetween(
    [...new Set(beacons)].filter((time) => time >= t[0] && time <= end).sort((a, b) => a - b),
  );
}

/** Without those that a stray mark has cut short, which would pass for the fastest. */
export function withoutShortLaps(laps: readonly LogLap[], speed?: Samples): LogLap[] {
  if (!speed) return [...laps];
  let row = 1;
  const lengths = laps.map(({ from, to }) => {
    let length = 0;
    for (; speed.t[row] <= to; row++)
      if (speed.t[row] > from) length += Math.abs(speed.values[row]) * (speed.t[row] - speed.t[row - 1]);
    return length;
  });
  const usual = median(lengths);
  return laps.filter((_, index) => lengths[index] >= (1 - SAME_LENGTH) * usual);
}
