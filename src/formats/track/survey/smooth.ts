// Gaussian smoothing, as wide as a line's own noise asks for.

import { exp, pow } from "../../../core/math/functions.ts";
import { median } from "../../median.ts";
import { type Line, legAt, type Station, spacingOf, stationAt, turnAt, Z } from "./station.ts";

/** The bends, 1/m, that noise may leave in a straight: on the map, and up and down. */
const LEFT_IN_PLAN = 1 / 400;
const LEFT_IN_HEIGHT = 1 / 4000;
/** Metres. Heights come in whole metres or from a coarse grid, and their steps do not show as noise. */
const LEAST_FOR_HEIGHTS = 20;
const WIDEST = 80;
/** Fewer points than this are corners that someone chose. */
const FEWEST_FOR_NOISE = 12;

/**
 * The deviation of the Gaussian that leaves `allowed` curvature of a line's noise. `bendAt` is the change of
 * direction at a station. Its curvature less its neighbours' is a fourth difference, which is near nothing on a
 * true curve, and whose median is 1.41 deviations of white noise. Noise n, every h metres, under a Gaussian of σ
 * has a curvature whose variance is 0.21 n² h / σ⁵.
 */
function deviationFor(line: Line, bendAt: (index: number) => number, allowed: number): number {
  const legs = line.stations.map((_, index) => legAt(line, index));
  const curvatures = legs.map((leg, index) => (2 * bendAt(index)) / (leg + legAt(line, index - 1)));
  const residuals = curvatures.slice(2, -2).map((curvature, at) => {
    const [before, after] = [curvatures[at + 1], curvatures[at + 3]];
    return (Math.abs(curvature - (before + after) / 2) * legs[at + 1] * legs[at + 2]) / 2;
  });
  if (residuals.length < FEWEST_FOR_NOISE) return 0;
  const [noise, spacing] = [median(residuals) / 1.41, median(legs)];
  const deviation = pow((0.21 * noise * noise * spacing) / (allowed * allowed), 1 / 5);
  // Points much further apart than that are the shape itself, and tell nothing of noise.
  return Math.min(deviation * Math.min(1, deviation / spacing), WIDEST);
}

export const planDeviation = (line: Line): number =>
  deviationFor(line, (index) => turnAt(line, index), LEFT_IN_PLAN);

export function heightDeviation(line: Line): number {
  const gradeAt = (index: number): number =>
    (stationAt(line, index + 1)[Z] - stationAt(line, index)[Z]) / (legAt(line, index) || 1);
  const deviation = deviationFor(line, (index) => gradeAt(index) - gradeAt(index - 1), LEFT_IN_HEIGHT);
  return Math.max(deviation, LEAST_FOR_HEIGHTS);
}

/** `deviation` counts values. Past an end of a stage the values are mirrored through it, which keeps the end. */
export function blurred(values: readonly number[], deviation: number, closed: boolean): number[] {
  const last = values.length - 1;
  const reach = Math.min(Math.ceil(4 * deviation), last);
  const weights = Array.from({ length: 2 * reach + 1 }, (_, at) => (at - reach) / deviation).map((offset) =>
    exp((-offset * offset) / 2),
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  const outside = (index: number): number => {
    if (closed) return values[(index + last + 1) % (last + 1)];
    return index < 0 ? 2 * values[0] - values[-index] : 2 * values[last] - values[2 * last - index];
  };
  const padded = Float64Array.from({ length: last + 1 + 2 * reach }, (_, at) =>
    at >= reach && at - reach <= last ? values[at - reach] : outside(at - reach),
  );
  return values.map((_, index) => {
    let sum = 0;
    for (let at = 0; at < weights.length; at++) sum += weights[at] * padded[index + at];
    return sum / total;
  });
}

/**
 * Smooths these columns of an even line, with a deviation in metres. A Gaussian alone would cut every bend, so
 * what it took away is smoothed and put back (Tukey's twicing).
 */
export function smoothed(line: Line, columns: readonly number[], deviation: number): Line {
  const width = deviation / spacingOf(line);
  const stations = line.stations.map((station): [...Station] => [...station]);
  for (const column of columns) {
    const values = stations.map((station) => station[column]);
    const once = blurred(values, width, line.closed);
    const lost = values.map((value, index) => value - once[index]);
    for (const [index, back] of blurred(lost, width, line.closed).entries())
      stations[index][column] = once[index] + back;
  }
  return { ...line, stations };
}
