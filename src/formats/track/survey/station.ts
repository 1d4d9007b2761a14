import { atan2, wrapAngle } from "../../../core/math/functions.ts";
import { gapBetween } from "../../../tracks/polyline.ts";

/** A place on a surveyed road, in metres and degrees. */
export type Station = readonly [x: number, y: number, right: number, left: number, z: number, bank: number];
export const [X, Y, Z, BANK] = [0, 1, 4, 5];

export interface Line {
  readonly stations: readonly Station[];
  readonly closed: boolean;
}

/** Round again on a loop, and the end itself past an end of a stage. */
export function stationAt({ stations, closed }: Line, index: number): Station {
  const count = stations.length;
  return stations[closed ? (index + 2 * count) % count : Math.min(Math.max(index, 0), count - 1)];
}

/** The length of the piece that starts at this station: 0 past an end of a stage. */
export const legAt = (line: Line, index: number): number =>
  gapBetween(stationAt(line, index), stationAt(line, index + 1));

export const lengthOf = (line: Line): number =>
  line.stations.reduce((sum, _, index) => sum + legAt(line, index), 0);

/** Metres between the stations of an even line. */
export const spacingOf = (line: Line): number =>
  lengthOf(line) / (line.stations.length - (line.closed ? 0 : 1));

type Place = readonly number[];

const headingOf = (from: Place, to: Place): number => atan2(to[Y] - from[Y], to[X] - from[X]);

/** Radians to the left. */
export const turnOf = (before: Place, at: Place, after: Place): number =>
  before === at || at === after ? 0 : wrapAngle(headingOf(at, after) - headingOf(before, at));

export const turnAt = (line: Line, index: number): number =>
  turnOf(stationAt(line, index - 1), stationAt(line, index), stationAt(line, index + 1));
