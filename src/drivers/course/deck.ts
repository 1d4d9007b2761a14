// Which part of a road a point is on, where the road may pass over itself.
import { clamp, hypot } from "../../core/math/functions.ts";
import { distanceToSegment } from "../../tracks/polyline.ts";
import { Cursor, type Path } from "../path.ts";
import type { CentreLine } from "./centre-line.ts";

/** In half widths of the road. A car further than this from its station is on another part of it. */
const MAX_STATION_DISTANCE = 2.5;
/** In half widths. A car this far under the road, or a road this far under a car, is on another deck. */
export const DECK_DEPTH = 0.5;

const cursor = new Cursor();

/** The height of the road at a station, as far to its side as a point is. */
export function deckHeight(centre: CentreLine, at: number, x: number, y: number): number {
  const { path, deck, right, left } = centre;
  return deck ? deck.height[at] + deck.tilt[at] * clamp(path.offsetOf(at, x, y), -right[at], left[at]) : 0;
}

/**
 * How far a point is beyond the edge of the road near a station, whatever other road passes over or under it.
 * It errs inward by what the stations cut off a sharp bend.
 */
export function beyondOwnDeck(centre: CentreLine, station: number, x: number, y: number): number {
  const { path, right, left } = centre;
  const reach = Math.ceil((right[station] + left[station]) / path.spacing[station]);
  let least = Infinity;
  for (let by = -reach; by <= reach; by++) {
    const at = path.shift(station, by);
    const next = path.shift(at, 1);
    const width = path.offsetOf(at, x, y) > 0 ? left[at] : right[at];
    const cut = (Math.abs(path.curvature[at]) * path.spacing[at] * path.spacing[at]) / 4;
    least = Math.min(
      least,
      distanceToSegment(x, y, path.x[at], path.y[at], path.x[next], path.y[next]) - width - cut,
    );
  }
  return least;
}

/** The station of a lap that is nearest to a point. Of two decks, it takes the one at or under `z`. */
export function nearestStation(centre: CentreLine, x: number, y: number, z: number): number {
  const { path, deck, halfWidth, finish } = centre;
  const span = path.closed ? path.count : path.distance.findIndex((metres) => metres >= finish) + 1;
  const nearest = path.nearest({ x, y }, 0, span);
  if (!deck) return nearest;
  let best = { station: nearest, height: -Infinity };
  for (let at = 0; at < span; at++) {
    if (!isBeside(centre, at, x, y)) continue;
    const station = nearestFrom(path, at, x, y);
    const height = deckHeight(centre, station, x, y);
    if (height > z + DECK_DEPTH * halfWidth || beyondOwnDeck(centre, station, x, y) > 0) continue;
    if (height > best.height + DECK_DEPTH * halfWidth) best = { station, height };
  }
  return best.station;
}

function nearestFrom(path: Path, station: number, x: number, y: number): number {
  cursor.station = station;
  cursor.project(path, { x, y });
  return cursor.station;
}

export function isBeside({ path, right, left }: CentreLine, at: number, x: number, y: number): boolean {
  return (
    hypot(x - path.x[at], y - path.y[at]) <
    MAX_STATION_DISTANCE * Math.max(right[at], left[at]) + path.spacing[at]
  );
}
