import { gapBetween } from "../../../tracks/polyline.ts";
import { type Line, legAt, lengthOf, type Station, stationAt, turnOf, Z } from "./station.ts";

/** A line that goes this many times further out and back than it moves on has met a bad fix. */
const SPIKE = 8;
/** The most bad fixes in a row. */
const LONGEST_SPIKE = 10;
/** Metres. A receiver that stands still wanders this far, and no road turns back within it. */
const WANDER = 12;
const RIGHT_ANGLE = Math.PI / 2;

/** Without a place that repeats the one before, so that a bad fix that is held is a single one. */
export const distinctPlaces = (stations: readonly Station[]): Station[] =>
  stations.filter((station, index) => index === 0 || gapBetween(stations[index - 1], station) > 0);

/** Without fixes that lie far off the line, as one at 0°, 0° does. */
export function withoutSpikes(stations: readonly Station[]): Station[] {
  const last = stations.length - 1;
  if (last < SPIKE) return [...stations];
  const kept: Station[] = [];
  for (let index = 0; index <= last; index++) {
    const station = stations[index];
    // An end is held against the whole of the rest, since a stage may start with one long straight.
    const isEnd = index === 0 || index === last;
    const bad = isEnd ? Number(isFarFromAll(station, stations.slice(1, -1))) : spikeAt(stations, index);
    if (bad === 0) kept.push(station);
    else index += bad - 1;
  }
  return kept;
}

/** How many bad fixes start here. Several must lie much further out than one, since they may be a hairpin. */
function spikeAt(stations: readonly Station[], index: number): number {
  const before = stations[index - 1];
  const out = gapBetween(before, stations[index]);
  if (out < 2 * WANDER) return 0;
  let spread = 0;
  for (let count = 1; count <= LONGEST_SPIKE && index + count < stations.length; count++) {
    const after = stations[index + count];
    const reach = Math.min(out, gapBetween(stations[index + count - 1], after));
    spread = Math.max(spread, gapBetween(stations[index], stations[index + count - 1]));
    const ratio = count === 1 ? SPIKE : SPIKE * SPIKE;
    if (reach >= ratio * Math.max(gapBetween(before, after), spread)) return count;
  }
  return 0;
}

function isFarFromAll(station: Station, others: readonly Station[]): boolean {
  const reach = gapBetween(station, others[0]);
  return others.every((other) => SPIKE * SPIKE * gapBetween(others[0], other) < reach);
}

/** Without the scribble of a receiver that stands or crawls: each station is `least` metres on from the last. */
export function withoutStops(stations: readonly Station[], least: number): Station[] {
  const kept: Station[] = [];
  const turnsBack = (next: Station): boolean => {
    const [before, at] = kept.slice(-2);
    const shorter = Math.min(gapBetween(before, at), gapBetween(at, next));
    return shorter < WANDER * least && Math.abs(turnOf(before, at, next)) > 1.2 * RIGHT_ANGLE;
  };
  for (const station of stations) {
    const isNear = (): boolean => kept.length > 0 && gapBetween(kept[kept.length - 1], station) < least;
    while (!isNear() && kept.length > 1 && turnsBack(station)) kept.pop();
    if (!isNear()) kept.push(station);
  }
  return kept;
}

/** A height that changes by this many metres, and this grade besides, has jumped: as from 0 before a receiver knows it. */
const JUMP = { metres: 20, grade: 0.5 };
/** A loop whose ends are joined more steeply than this has drifted in height on its way round. */
const STEEPEST_SEAM = 0.15;

/** Without jumps in height. What a loop then lacks to meet itself is shared out over its length. */
export function withoutHeightJumps(line: Line): Line {
  const { stations, closed } = line;
  const rises = stations.map((station, index) => {
    const [rise, leg] = [stationAt(line, index + 1)[Z] - station[Z], legAt(line, index)];
    const most = index === stations.length - 1 ? STEEPEST_SEAM * leg : JUMP.metres + JUMP.grade * leg;
    return Math.abs(rise) > most ? 0 : rise;
  });
  const drift = closed ? rises.reduce((sum, rise) => sum + rise) / lengthOf(line) : 0;
  let next = 0;
  const levelled = stations.map(([x, y, right, left, , bank], index): Station => {
    const z = next;
    next += rises[index] - drift * legAt(line, index);
    return [x, y, right, left, z, bank];
  });
  return { stations: levelled, closed };
}
