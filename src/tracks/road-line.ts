import { DEGREE } from "../core/constants.ts";
import { atan2, clamp, sin, tan, wrapAngle } from "../core/math/functions.ts";
import { blend, gapBetween } from "./polyline.ts";
import { beyond, runOffOf } from "./road-ends.ts";
import type { Section } from "./road-section.ts";
import { shapingPoints } from "./road-simplify.ts";
import type { RoadSpec } from "./track.ts";

/** A point of a road with its height, its bank in radians, and its metres from the first point. */
type Knot = readonly [x: number, y: number, right: number, left: number, z: number, bank: number, s: number];
const [Z, BANK, DISTANCE] = [4, 5, 6];

/** In road widths. */
const SPACING = 1 / 24;
const FEWEST_SECTIONS = 32;
const MOST_SECTIONS = 40_000;

/** The road's points, with a stage's run-off, or else with the first again at the end. */
function knotsOf(spec: RoadSpec): Knot[] {
  const { points, heights, banks, closed } = spec;
  const knots: Knot[] = [];
  for (let count = 0; count < points.length + (closed === false ? 0 : 1); count++) {
    const index = count % points.length;
    const last = knots.at(-1);
    const gap = last ? gapBetween(last, points[index]) : 0;
    if (last && gap === 0) continue;
    const bank = (banks?.[index] ?? 0) * DEGREE;
    knots.push([...points[index], heights?.[index] ?? 0, bank, (last?.[DISTANCE] ?? 0) + gap]);
  }
  if (closed !== false) return knots;
  // The grade goes on under a car that stands on the end, and then eases to level.
  const runOff = (end: "start" | "finish", [tip, inner]: Knot[]): Knot[] => {
    const length = runOffOf(spec, end);
    const rise = ((tip[Z] - inner[Z]) * length) / gapBetween(tip, inner);
    const sign = end === "start" ? -1 : 1;
    return [0.1, 0.4, 1].map((share) => [
      ...beyond(points, end, share * length),
      tip[Z] + rise * Math.min(share, 0.25),
      tip[BANK],
      tip[DISTANCE] + sign * share * length,
    ]);
  };
  return [...runOff("start", knots).reverse(), ...knots, ...runOff("finish", knots.slice(-2).reverse())];
}

/** A cubic that is 0 at both ends of a span, with a slope of 1 at its start and none at its end. */
const bulge = (along: number, span: number): number =>
  along < span ? along * (1 - along / span) * (1 - along / span) : 0;

/**
 * Close sections through a road's heights and banks, each square to its own straight piece of centre line. On a
 * loop, the last is the first again.
 */
export function sampleRoad(spec: RoadSpec, width: number): Section[] {
  const knots = knotsOf(spec);
  const spans = knots.length - 1;
  const spanAt = (index: number): number =>
    spec.closed === false ? clamp(index, 0, spans - 1) : (index + 2 * spans) % spans;
  const change = (index: number, column: number): number =>
    knots[spanAt(index) + 1][column] - knots[spanAt(index)][column];
  const lengthOf = (index: number): number => change(index, DISTANCE);
  const headings = knots.map((_, index) => atan2(change(index, 1), change(index, 0)));
  const turnAt = (index: number): number => wrapAngle(headings[spanAt(index)] - headings[spanAt(index - 1)]);

  /** That of the parabola through three knots, but a straight run stays straight, and nothing overshoots. */
  const slopeAt = (index: number, column: number): number => {
    const [far, before, after, next] = [-2, -1, 0, 1].map(
      (offset) => change(index + offset, column) / lengthOf(index + offset),
    );
    if (before * after <= 0) return 0;
    const [endsRun, startsRun] = [far - before, next - after].map((bend) => Math.abs(bend) < 1e-9);
    const share =
      endsRun === startsRun ? lengthOf(index - 1) / (lengthOf(index - 1) + lengthOf(index)) : +startsRun;
    const most = 3 * Math.min(Math.abs(before), Math.abs(after));
    return clamp(before + share * (after - before), -most, most);
  };
  const slopes = [Z, BANK].map((column) => knots.map((_, index) => slopeAt(index, column)));
  const curve = (span: number, along: number, column: number): number => {
    const length = lengthOf(span);
    const mean = change(span, column) / length;
    const ends = slopes[column - Z];
    return (
      (ends[span] - mean) * bulge(along, length) - (ends[span + 1] - mean) * bulge(length - along, length)
    );
  };

  /**
   * How far a straight piece lies to the left of the curve that its points were taken from. The bank turns
   * about that curve, or else each point of a banked bend would be a crease.
   */
  const chordOffset = (knot: number, span: number, other: number, along: number): number => {
    const turn = turnAt(knot);
    const most = (1.5 * width) / Math.max(Math.abs(turn), 0.375);
    const own = Math.min(lengthOf(span), 2 * lengthOf(other), most);
    const others = Math.min(lengthOf(other), 2 * lengthOf(span), most);
    return ((2 * sin(turn / 2) * own) / (own + others)) * bulge(along, own);
  };

  const total = knots[spans][DISTANCE] - knots[0][DISTANCE];
  const spacing = clamp(SPACING * width, total / MOST_SECTIONS, total / FEWEST_SECTIONS);
  const sections: Section[] = [];
  let span = 0;
  const add = (distance: number, stated: boolean): void => {
    while (span < spans - 1 && knots[span + 1][DISTANCE] <= distance) span++;
    const along = distance - knots[span][DISTANCE];
    const [x, y, right, left, z, bank] = blend(knots[span], knots[span + 1], along / lengthOf(span));
    const tilt = tan(bank + curve(span, along, BANK));
    const offset =
      chordOffset(span, span, span - 1, along) +
      chordOffset(span + 1, span, span + 1, lengthOf(span) - along);
    const height = z + curve(span, along, Z) + tilt * offset;
    sections.push({ x, y, z: height, distance, heading: 0, right, left, tilt, grade: 0, stated });
  };
  // A stage's first and last points are its lines, so they always have a section.
  const ends = spec.closed === false ? [0, 3, spans - 3] : [0];
  const shaping = [...new Set([...shapingPoints(knots), ...ends])].sort((a, b) => a - b);
  for (let next = 1; next < shaping.length; next++) {
    const [from, to] = [knots[shaping[next - 1]][DISTANCE], knots[shaping[next]][DISTANCE]];
    const parts = Math.ceil((to - from) / spacing);
    for (let part = 0; part < parts; part++) add(from + ((to - from) * part) / parts, part === 0);
  }
  add(knots[spans][DISTANCE], true);
  return sections;
}
