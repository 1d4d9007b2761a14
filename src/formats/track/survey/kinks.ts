// What smoothing leaves of a receiver's wander, a spin or a corner drawn too sharp: bends that no car can take.
import { exp } from "../../../core/math/functions.ts";
import { blend, gapBetween } from "../../../tracks/polyline.ts";
import { resampled } from "./curve.ts";
import { blurred } from "./smooth.ts";
import { type Line, type Station, spacingOf, stationAt, turnAt, turnOf, X, Y } from "./station.ts";

/** Each cuts a cusp back by about the least radius. */
const ROUNDS = 16;
/** In least radii: how far from a kink the line is sound again, and how much of it may lie within that. */
const [KNOT, LONGEST_KNOT] = [3, 60];
/** Stations. */
const LEAD_IN = 5;
/** Radians. A line that meets a knot and leaves it within this of straight on did not turn there. */
const STRAIGHT_ON = 0.6;

/** The stations at which an even line bends more tightly than this. */
export function kinksOf(line: Line, radius: number): number[] {
  const most = spacingOf(line) / radius;
  return [...line.stations.keys()].filter((index) => Math.abs(turnAt(line, index)) > most);
}

/** Without the stations round each kink that the line goes straight on from. */
function withoutKnots(line: Line, radius: number): Line {
  const { stations, closed } = line;
  const count = stations.length;
  const longest = Math.min((LONGEST_KNOT * radius) / spacingOf(line), count / 4);
  const dropped = new Set<Station>();
  for (const kink of kinksOf(line, radius)) {
    if (dropped.has(stations[kink])) continue;
    const [from, to] = [-1, 1].map((side) => {
      let steps = 1;
      while (
        steps < longest &&
        gapBetween(stationAt(line, kink + side * steps), stations[kink]) < KNOT * radius
      )
        steps++;
      return kink + side * steps;
    });
    const [before, start, end, after] = [from - 1, from, to, to + 1].map((at) => stationAt(line, at));
    const isAtAnEnd = !closed && (from < 0 || to >= count);
    const turns = [turnOf(before, start, end), turnOf(start, end, after)];
    if (!isAtAnEnd && turns.some((turn) => Math.abs(turn) > STRAIGHT_ON)) continue;
    // Longer legs before and after let the curve across the gap join them gently.
    for (let at = from - LEAD_IN; at <= to + LEAD_IN; at++) {
      const isKept = at === from || at === to || (!closed && (at <= 0 || at >= count - 1) && !isAtAnEnd);
      if (!isKept) dropped.add(stationAt(line, at));
    }
  }
  const kept = stations.filter((station) => !dropped.has(station));
  return kept.length > count / 2 ? { stations: kept, closed } : line;
}

/** Smooths the line round its kinks only. */
function eased(line: Line, radius: number): Line {
  const width = radius / spacingOf(line);
  const marks = line.stations.map(() => 0);
  for (const kink of kinksOf(line, radius)) marks[kink] = 1;
  const nearness = blurred(marks, 1.5 * width, line.closed);
  const [xs, ys] = [X, Y].map((axis) =>
    blurred(
      line.stations.map((station) => station[axis]),
      width,
      line.closed,
    ),
  );
  const stations = line.stations.map((station, index) => {
    const [, , ...rest] = station;
    return blend<Station>(station, [xs[index], ys[index], ...rest], 1 - exp(-6 * width * nearness[index]));
  });
  return { ...line, stations };
}

/** An even line whose bends have at least this radius, unless it doubles back on itself. */
export function withoutKinks(rough: Line, radius: number): Line {
  const spacing = spacingOf(rough);
  let line = rough;
  for (let round = 0; round < ROUNDS && kinksOf(line, radius).length > 0; round++) {
    const next = resampled(eased(resampled(withoutKnots(line, radius), spacing), radius), spacing);
    // A line that is all kinks would shrink to nothing.
    if (next.stations.length < rough.stations.length / 2) break;
    line = next;
  }
  return line;
}
