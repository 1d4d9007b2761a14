// What a centre line's numbers show of their meaning, where that is not metres on the ground around a loop.

import { hypot } from "../../core/math/functions.ts";
import { rounded } from "../../schema/digits.ts";
import type { RoadPoint, RoadSpec } from "../../tracks/track.ts";

type Values = readonly number[];

/** Metres. The longest road circuits are about 70 km. */
const LONGEST_LAP = 80_000;
/** Metres to one side. */
const WIDEST = 50;
/** The grade of 45°. */
const STEEPEST = 1;

const most = (values: Values): number => values.reduce((a, b) => Math.max(a, b));
const least = (values: Values): number => values.reduce((a, b) => Math.min(a, b));
const sum = (values: Values): number => values.reduce((a, b) => a + b, 0);
const spanOf = (values: Values): number => most(values) - least(values);
export const maxAbs = (values: Values): number => most(values.map(Math.abs));
const shown = (value: number): number => rounded(value, 3);

/** Whether a column only ever grows, as a time or a distance does. Around a loop, nothing else can. */
export function keepsRising(values: Values): boolean {
  const steps = values.slice(1).map((value, index) => value - values[index]);
  return (
    steps.length >= 7 && least(steps) >= 0 && steps.filter((step) => step > 0).length >= 0.9 * steps.length
  );
}

/** Whether y is a height, and z lies on the ground. */
export const isYUp = (y: Values, z: Values): boolean => spanOf(z) > 2 * spanOf(y);

/** Whether these are degrees: a speck far from the origin, narrower than its own road, and within the globe. */
export function areDegrees(x: Values, y: Values, roadWidth: number): boolean {
  const span = Math.max(spanOf(x), spanOf(y));
  const extents = [maxAbs(x), maxAbs(y)];
  return (
    span > 0 &&
    span < Math.min(0.5, roadWidth, most(extents) / 5) &&
    least(extents) <= 90 &&
    most(extents) <= 180
  );
}

interface Segment {
  x: number;
  y: number;
  length: number;
}

function segmentFrom(points: readonly RoadPoint[], index: number): Segment {
  const [from, to] = [points[index], points[(index + 1) % points.length]];
  const [x, y] = [to[0] - from[0], to[1] - from[1]];
  return { x, y, length: Math.sqrt(x * x + y * y) };
}

const inLine = (a: Segment, b: Segment): boolean => a.x * b.x + a.y * b.y > 0.9 * a.length * b.length;

/** A loop may leave out a straight, but then both of its ends point along the gap. */
function isOpen(segments: readonly Segment[], gap: Segment): boolean {
  const lengths = segments.map(({ length }) => length);
  if (gap.length > 0.8 * sum(lengths)) return true;
  return (
    gap.length > 4 * most(lengths) &&
    !(inLine(segments[segments.length - 1], gap) && inLine(gap, segments[0]))
  );
}

/** How far apart a line's ends lie, if it is a stage and no loop. */
export function stageGap({
  points,
  heights = [0],
}: Pick<RoadSpec, "points" | "heights">): number | undefined {
  if (points.length < 2) return undefined;
  const segments = points.map((_, index) => segmentFrom(points, index));
  const gap = segments[segments.length - 1];
  const rise = Math.abs(heights[heights.length - 1] - heights[0]);
  // A spiral ends over its start.
  const isStage = isOpen(segments.slice(0, -1), gap) || rise > 2 + gap.length / 2;
  return isStage ? hypot(gap.length, rise) : undefined;
}

export const stageWarning = (gap: number): string =>
  `the line ends ${shown(gap)} m from where it starts, so it is read as an open stage, whose one lap ends at the ` +
  "last point; for a loop, repeat the first point at the end";

/** Whether the banks mostly tip a car out of the bends, as they would with the other sign. */
function leansOutward(segments: readonly Segment[], banks: Values): boolean {
  const leans = segments.slice(1).map((to, index) => {
    const from = segments[index];
    return (banks[index + 1] * (from.x * to.y - from.y * to.x)) / (from.length * to.length);
  });
  return sum(leans) > 0.7 * sum(leans.map(Math.abs)) && sum(leans) > 1;
}

/** Reasons to think that a road is not what its file meant. */
export function roadWarnings({ points, heights, banks, closed }: RoadSpec): string[] {
  const segments = points
    .map((_, index) => segmentFrom(points, index))
    .slice(0, closed === false ? -1 : undefined);
  const steepest = heights
    ? maxAbs(segments.map(({ length }, at) => (heights[(at + 1) % points.length] - heights[at]) / length))
    : 0;
  const lap = sum(segments.map(({ length }) => length));
  const across = most([0, 1].map((axis) => spanOf(points.map((point) => point[axis]))));
  const narrowest = least(points.map(([, , right, left]) => right + left));
  const widest = most(points.map(([, , right, left]) => Math.max(right, left)));
  return [
    across < narrowest &&
      `x and y span only ${shown(across)} m, less than the road's width; they may be in kilometres or degrees, but are read as metres`,
    lap > LONGEST_LAP &&
      `x and y make a lap of ${shown(lap / 1000)} km; they may be in centimetres or millimetres, but are read as metres`,
    lap <= LONGEST_LAP &&
      widest > WIDEST &&
      `the width columns reach ${shown(widest)} m to one side; they may hold something else, or another unit`,
    steepest > STEEPEST &&
      `the heights make a grade of ${shown(100 * steepest)}%; they may be noisy or in another unit, but are read as metres`,
    banks !== undefined &&
      leansOutward(segments, banks) &&
      "the banks lean out of the bends; a positive bank has the right side down, so negate them if the file means the left",
  ].filter((warning) => warning !== false);
}
