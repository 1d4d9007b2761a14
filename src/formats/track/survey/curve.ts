// A curve through the points of a map, which are close in a chicane and far apart on a straight.
import { blend, gapBetween } from "../../../tracks/polyline.ts";
import { type Line, legAt, lengthOf, type Station, stationAt, turnAt, X, Y } from "./station.ts";

/** Radians. A point that turns more than this is a corner that was drawn sharp, and no sample of a bend. */
const SHARP = 0.6;
/** Metres by which such a corner is cut on each side. */
const CUT = 10;
/** Metres that the curve may stray from a straight piece. */
const MOST_SAG = 6;

function withCornersCut(line: Line): Line {
  const stations = line.stations.flatMap((station, index) =>
    Math.abs(turnAt(line, index)) <= SHARP
      ? [station]
      : [-1, 1].map((side) => {
          const share = Math.min(1 / 4, CUT / legAt(line, Math.min(index, index + side)));
          return blend(station, stationAt(line, index + side), share);
        }),
  );
  // Where the line doubles back, both cuts fall on one place.
  const isNew = (station: Station, index: number): boolean =>
    index === 0 || gapBetween(stations[index - 1], station) > 1e-6;
  return { ...line, stations: stations.filter(isNew) };
}

/**
 * How far to the right of a leg the curve lies, `along` metres from one of its ends. The leg takes its share of the
 * turn at that end, over no more than twice the length of the leg on the other side, so that a straight stays one.
 */
function sagFrom(turn: number, leg: number, otherLeg: number, along: number): number {
  if (turn === 0) return 0;
  const most = (10 * MOST_SAG) / Math.abs(turn);
  const [own, other] = [Math.min(leg, 2 * otherLeg, most), Math.min(otherLeg, 2 * leg, most)];
  const left = Math.max(1 - along / own, 0);
  return ((turn * own) / (own + other)) * along * left * left;
}

/** Stations on the curve, evenly apart by about `spacing` metres. */
export function resampled(drawn: Line, spacing: number): Line {
  const line = withCornersCut(withCornersCut(drawn));
  const length = lengthOf(line);
  const count = Math.ceil(length / spacing);
  const lastLeg = line.stations.length - (line.closed ? 1 : 2);
  let [index, start] = [0, 0];
  const stations = Array.from({ length: count + (line.closed ? 0 : 1) }, (_, at): Station => {
    const distance = (length * at) / count;
    while (index < lastLeg && start + legAt(line, index) <= distance) start += legAt(line, index++);
    const [from, to] = [stationAt(line, index), stationAt(line, index + 1)];
    const [leg, along] = [legAt(line, index), distance - start];
    const sag =
      sagFrom(turnAt(line, index), leg, legAt(line, index - 1), along) +
      sagFrom(turnAt(line, index + 1), leg, legAt(line, index + 1), leg - along);
    const [x, y, ...rest] = blend(from, to, along / leg);
    return [x + (sag * (to[Y] - from[Y])) / leg, y - (sag * (to[X] - from[X])) / leg, ...rest];
  });
  return { ...line, stations };
}
