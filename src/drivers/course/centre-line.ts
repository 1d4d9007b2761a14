import { clamp, hypot, tan } from "../../core/math/functions.ts";
import { beyond, runOffOf } from "../../tracks/road-ends.ts";
import type { RoadProfile } from "../../tracks/road-profile.ts";
import type { RoadPoint, RoadSpec } from "../../tracks/track.ts";
import { Cursor, Path } from "../path.ts";

/** Stations lie this many half widths apart, within these counts. */
const SPACING = 0.6;
const MIN_STATIONS = 48;
const MAX_STATIONS = 200_000;
/** Normals fan out over this many half widths each side of a bend. */
const FAN = 2.4;

/** A car that starts in this last share of the lap has a run-up to the line. */
export const RUN_UP = 0.25;

/** A road at even spacing, whatever the spacing of its points. A stage's goes on over its run-off. */
export interface CentreLine {
  path: Path;
  /** At each station: the widths to each side, and the index of the road's next point. */
  right: Float64Array;
  left: Float64Array;
  nextPoint: Int32Array;
  /** Unless the road is flat: its height, and its rise for each metre to the left. */
  deck?: { height: Float64Array; tilt: Float64Array };
  /** Over the whole road, m. */
  halfWidth: number;
  /** Metres along the path at which a lap ends. */
  finish: number;
}

/** The road's points in the order driven, each as its index. */
function drivingOrder({ points, closed = true }: RoadSpec, backward: boolean): number[] {
  const { length } = points;
  return points.map((_, at) => (backward ? (closed ? (length - at) % length : length - 1 - at) : at));
}

interface CentreLineOptions {
  backward?: boolean;
  /** Reads a road that is not flat, at so many metres from its first point. */
  profile?: (distance: number) => RoadProfile;
  /** How far a stage goes on past its end, m. */
  runOff?: number;
}

export function centreLineOf(
  road: RoadSpec,
  { backward = false, profile, runOff }: CentreLineOptions,
): CentreLine {
  const { closed = true } = road;
  const order = drivingOrder(road, backward);
  const end = backward ? "start" : "finish";
  const inFile = order.map((index) => road.points[index]);
  if (!closed) inFile.push(beyond(road.points, end, runOff ?? runOffOf(road, end)));
  const points = backward ? inFile.map(([x, y, r, l]): RoadPoint => [x, y, l, r]) : inFile;

  const after = (index: number): RoadPoint => points[(index + 1) % points.length];
  const lengths = points.map(([x, y], index) => hypot(after(index)[0] - x, after(index)[1] - y));
  if (!closed) lengths.pop();
  const length = lengths.reduce((sum, part) => sum + part, 0);
  const area = lengths.reduce((sum, part, index) => sum + (points[index][2] + points[index][3]) * part, 0);
  const halfWidth = Math.max(area / length / 2, length / MAX_STATIONS / 100);
  const count = clamp(Math.ceil(length / (SPACING * halfWidth)), MIN_STATIONS, MAX_STATIONS);
  const distanceAt = (at: number): number => (at * length) / (closed ? count : count - 1);
  const columns = [0, 1, 2, 3].map(() => new Float64Array(count));
  const nextPoint = new Int32Array(count);
  let index = 0;
  let start = 0;
  for (let at = 0; at < count; at++) {
    const distance = distanceAt(at);
    while (index < lengths.length - 1 && start + lengths[index] <= distance) start += lengths[index++];
    const share = (distance - start) / lengths[index];
    columns.forEach((column, field) => {
      column[at] = points[index][field] + share * (after(index)[field] - points[index][field]);
    });
    nextPoint[at] = order[index + 1] ?? order[closed ? 0 : order.length - 1];
  }
  const [x, y, right, left] = columns;
  const fan = clamp(Math.round((FAN * halfWidth * count) / length), 1, Math.floor(count / 8));
  const path = new Path(x, y, fan, closed);
  const line = { path, right, left, nextPoint, halfWidth, finish: path.length };

  const lap = closed ? length : length - lengths[lengths.length - 1];
  if (!closed) {
    const [lastX, lastY] = points[order.length - 1];
    const cursor = new Cursor();
    cursor.station = Math.floor((lap / length) * (count - 1));
    cursor.project(path, { x: lastX, y: lastY });
    line.finish = cursor.distance(path);
  }
  if (!profile) return line;
  const sections = Array.from(x, (_, at) => profile(backward ? lap - distanceAt(at) : distanceAt(at)));
  const height = Float64Array.from(sections, (section) => section.height);
  const tilt = Float64Array.from(sections, ({ bank }) => (backward ? -tan(bank) : tan(bank)));
  return { ...line, deck: { height, tilt } };
}
