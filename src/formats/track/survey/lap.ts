// One lap out of a line that goes round several times, as a recording does.
import { gapBetween } from "../../../tracks/polyline.ts";
import { type Line, type Station, spacingOf, stationAt, X, Y, Z } from "./station.ts";

/** Metres between two passes over one place: a road's width, and a receiver's error. */
const NEAR = 15;
/** Metres. Anything shorter is a turn on the spot. */
const SHORTEST_LAP = 120;
/** A line that joins itself is on a second lap only if it then follows itself for this share of one. */
const FOLLOWS = 0.5;

/** For each station, the first one that the line passed in the same place and direction, a lap or more before. */
function earlierPasses(line: Line, shortest: number): (number | undefined)[] {
  const { stations } = line;
  const directions = stations.map((_, index) =>
    [X, Y].map((axis) => stationAt(line, index + 1)[axis] - stationAt(line, index - 1)[axis]),
  );
  const isAligned = ([a, b]: number[], [c, d]: number[]): boolean =>
    a * c + b * d > 2 * Math.abs(a * d - b * c);
  const cells = new Map<string, number[]>();
  const cellOf = (station: Station, east = 0, north = 0): string =>
    `${Math.floor(station[X] / NEAR) + east},${Math.floor(station[Y] / NEAR) + north}`;
  return stations.map((station, index) => {
    const passes = [-1, 0, 1]
      .flatMap((east) => [-1, 0, 1].flatMap((north) => cells.get(cellOf(station, east, north)) ?? []))
      .filter((other) => index - other >= shortest && isAligned(directions[other], directions[index]))
      .map((other) => ({ other, gap: gapBetween(stations[other], station) }))
      .filter(({ gap }) => gap < NEAR);
    // Only first passes are kept, so the work does not grow with the number of laps.
    if (passes.length === 0) cells.set(cellOf(station), [...(cells.get(cellOf(station)) ?? []), index]);
    else return passes.reduce((best, pass) => (pass.gap < best.gap ? pass : best)).other;
    return undefined;
  });
}

/** From one station up to its second pass, with the gap between the two shared out over the lap. */
function loopOf(stations: readonly Station[], from: number, to: number): Line {
  const closing = stations.slice(from, to).map((station, index): Station => {
    const at = (column: number): number =>
      station[column] + ((stations[from][column] - stations[to][column]) * index) / (to - from);
    const [, , right, left, , bank] = station;
    return [at(X), at(Y), right, left, at(Z), bank];
  });
  return { stations: closing, closed: true };
}

/** The first whole lap of an even, smooth line, if it goes round more than once. */
export function firstLap(line: Line): Line | undefined {
  const { stations } = line;
  const spacing = spacingOf(line);
  const passes = earlierPasses({ stations, closed: false }, SHORTEST_LAP / spacing);
  for (let start = 0; start < passes.length; start++) {
    const first = passes[start];
    if (first === undefined) continue;
    let end = start;
    while (passes[end] !== undefined) end++;
    const needed = Math.min(FOLLOWS * (start - first), passes.length - start);
    // A loop that ends where it began has passed its first metres twice, and that is no second lap.
    if (end - start >= needed && (end - start) * spacing > 2 * NEAR) {
      // It joins itself from one side, as out of a pit lane: the lap is cut where the two passes lie closest.
      const gapAt = (index: number): number => gapBetween(stations[index], stations[passes[index] ?? index]);
      const choices = Array.from({ length: Math.ceil(needed / 2) }, (_, offset) => start + offset);
      const least = choices.reduce((best, index) => Math.min(best, gapAt(index)), NEAR);
      const to = choices.find((index) => gapAt(index) <= least + spacing / 2) ?? start;
      return loopOf(stations, passes[to] ?? first, to);
    }
    start = end;
  }
  return undefined;
}
