import { atan2, clamp, hypot } from "../core/math/functions.ts";
import type { Point } from "../schema/param.ts";

export interface Position {
  x: number;
  y: number;
}

/** The angle from one direction to another, positive left. Neither need be of unit length. */
export const turnBetween = (fromX: number, fromY: number, toX: number, toY: number): number =>
  atan2(fromX * toY - fromY * toX, fromX * toX + fromY * toY);

/** A curve sampled at stations. Neighbouring stations must not coincide. */
export class Path {
  readonly count: number;
  /** Whether the last station leads back to the first. */
  readonly closed: boolean;

  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly tangentX: Float64Array;
  readonly tangentY: Float64Array;
  /** 1/m, positive left. */
  readonly curvature: Float64Array;
  /** Metres to the next station, and from the first. The end of an open path repeats the spacing before it. */
  readonly spacing: Float64Array;
  readonly distance: Float64Array;
  readonly length: number;

  /** Tangents follow the chord over `fan` stations each way, so that normals fan out round a sharp bend. */
  constructor(x: Float64Array, y: Float64Array, fan = 1, closed = true) {
    const count = x.length;
    this.count = count;
    this.closed = closed;

    this.x = x;
    this.y = y;
    this.tangentX = new Float64Array(count);
    this.tangentY = new Float64Array(count);
    this.curvature = new Float64Array(count);
    this.spacing = new Float64Array(count);
    this.distance = new Float64Array(count);
    let length = 0;
    for (let at = 0; at < count; at++) {
      const [before, after] = [this.shift(at, -1), this.shift(at, 1)];
      const [inX, inY, outX, outY] = [
        x[at] - x[before],
        y[at] - y[before],
        x[after] - x[at],
        y[after] - y[at],
      ];
      this.distance[at] = length;
      this.spacing[at] = hypot(outX, outY);
      length += this.spacing[at];
      this.curvature[at] =
        (2 * turnBetween(inX, inY, outX, outY)) / (hypot(inX, inY) + this.spacing[at]) || 0;
      const chordX = x[this.shift(at, fan)] - x[this.shift(at, -fan)];
      const chordY = y[this.shift(at, fan)] - y[this.shift(at, -fan)];
      const chord = hypot(chordX, chordY);
      // Where the path doubles back on itself there is no chord, and its direction is across the tip.
      this.tangentX[at] = chord > 0 ? chordX / chord : -inY / hypot(inX, inY) || 0;
      this.tangentY[at] = chord > 0 ? chordY / chord : inX / hypot(inX, inY) || 0;
    }
    this.length = length;
    if (closed) return;
    this.spacing[count - 1] = this.spacing[count - 2];
    this.curvature[0] = 0;
    this.curvature[count - 1] = 0;
  }

  /** The station `by` further on: round a loop, or as far as an open path goes. */
  shift(station: number, by: number): number {
    const { count } = this;
    const to = station + by;
    if (to >= 0 && to < count) return to;
    return this.closed ? ((to % count) + count) % count : clamp(to, 0, count - 1);
  }

  /** The curvature so many metres on from a station of the path; negative is back. */
  curvatureAt(station: number, metres: number): number {
    return this.valueAt(this.curvature, station, metres);
  }

  /** The same, of any value that is given at each station. */
  valueAt(values: Float64Array, station: number, metres: number): number {
    let at = station;
    let left = clamp(metres, -this.length / 8, this.length / 8);
    while (left < 0) {
      at = this.shift(at, -1);
      left += this.spacing[at];
    }
    for (; left > this.spacing[at]; at = this.shift(at, 1)) left -= this.spacing[at];
    return values[at] + clamp(left / this.spacing[at] || 0, 0, 1) * (values[this.shift(at, 1)] - values[at]);
  }

  /** How many metres a point is to the left of a station. */
  offsetOf(station: number, x: number, y: number): number {
    return this.tangentX[station] * (y - this.y[station]) - this.tangentY[station] * (x - this.x[station]);
  }

  /** The station nearest to a point, among `span` of them from `first`. */
  nearest(point: Position, first = 0, span = this.count): number {
    let best = first;
    let least = Number.POSITIVE_INFINITY;
    for (let step = 0; step < span; step++) {
      const at = this.shift(first, step);
      const gap = hypot(this.x[at] - point.x, this.y[at] - point.y);
      if (gap < least) [best, least] = [at, gap];
    }
    return best;
  }
}

export const pathThrough = (points: readonly Point[], fan: number): Path =>
  new Path(
    Float64Array.from(points, ([x]) => x),
    Float64Array.from(points, ([, y]) => y),
    fan,
  );

/** A position along a path. It moves station by station, so it keeps to its own branch at a crossing. */
export class Cursor {
  station = 0;
  /** How far it is toward the next station, 0…1. */
  share = 0;

  /** Moves to between the two normals that have the point between them. */
  project(path: Path, { x, y }: Position): void {
    const past = (at: number): number =>
      (x - path.x[at]) * path.tangentX[at] + (y - path.y[at]) * path.tangentY[at];
    let at = this.station;
    let behind = past(at);
    let ahead = -past(path.shift(at, 1));
    const direction = behind < 0 ? -1 : 1;
    for (let moves = 0; (direction < 0 ? behind : ahead) < 0 && moves < path.count; moves++) {
      if (path.shift(at, direction) === at) break;
      at = path.shift(at, direction);
      behind = past(at);
      ahead = -past(path.shift(at, 1));
    }
    this.station = at;
    this.share = path.shift(at, 1) === at ? 0 : clamp(behind / (behind + ahead) || 0, 0, 1);
  }

  /** Goes to `metres` ahead of another cursor. */
  setAhead(path: Path, from: Cursor, metres: number): void {
    let at = from.station;
    let left = from.share * path.spacing[at] + Math.min(metres, path.length);
    while (left > path.spacing[at]) {
      left -= path.spacing[at];
      at = path.shift(at, 1);
    }
    this.station = at;
    this.share = Math.min(left / path.spacing[at] || 0, 1);
  }

  /** A value that is given at each station, here. */
  read(path: Path, values: Float64Array): number {
    const here = values[this.station];
    return here + this.share * (values[path.shift(this.station, 1)] - here);
  }

  distance(path: Path): number {
    return path.distance[this.station] + this.share * path.spacing[this.station];
  }
}
