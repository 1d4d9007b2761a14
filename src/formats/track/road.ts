import { DEGREE } from "../../core/constants.ts";
import { atan2 } from "../../core/math/functions.ts";
import { headroomOf } from "../../tracks/road-crossings.ts";
import { meanWidth } from "../../tracks/road-ends.ts";
import {
  OPEN_GROUND,
  type RoadPoint,
  type RoadSpec,
  type StartSpec,
  type TrackSpec,
} from "../../tracks/track.ts";
import { MAX_TRACK_POINTS } from "../limits.ts";
import type { TomlDocument } from "../toml/document.ts";

/** In metres: room for map coordinates, with doubles still resolving far less than a micrometre. */
export const MAX_COORDINATE = 1e8;
/** Degrees. Widths are horizontal, so a road cannot stand on its edge. */
export const MAX_BANK = 80;

/** Metres to each side, for a line that comes with no widths. */
export const DEFAULT_HALF_WIDTH = 5;

export const TOO_MANY_POINTS = `the track has too many points: the limit is ${MAX_TRACK_POINTS.toLocaleString("en")}`;

const LISTS = ["heights", "banks"] as const;

const samePosition = (a: RoadPoint, b: RoadPoint): boolean => a[0] === b[0] && a[1] === b[1];

/** For each point, the earlier one that it repeats: the one before it, or the first as it closes a loop. */
function repeatsOf({ points, closed }: RoadSpec): (number | undefined)[] {
  const last = closed === false ? points.length : points.findLastIndex((at) => !samePosition(at, points[0]));
  return points.map((point, index) => {
    if (index === 0) return undefined;
    if (index > last) return 0;
    return samePosition(point, points[index - 1]) ? index - 1 : undefined;
  });
}

/** The road without points that repeat the one before, or close it by repeating the first. */
export function withoutRepeats(road: RoadSpec): RoadSpec {
  const repeats = repeatsOf(road);
  const isKept = (_: unknown, index: number): boolean => repeats[index] === undefined;
  const { points, heights, banks } = road;
  return {
    ...road,
    points: points.filter(isKept),
    ...(heights && { heights: heights.filter(isKept) }),
    ...(banks && { banks: banks.filter(isKept) }),
  };
}

export function roadProblem({ points, closed }: RoadSpec): string | undefined {
  const [kind, fewest] = closed === false ? ["stage", 2] : ["road", 3];
  if (points.length < fewest)
    return `a ${kind} needs at least ${fewest} different points, but has ${points.length}`;
  return points.some(([, , right, left]) => right + left > 0) ? undefined : "the road has no width";
}

/** A track file's [road], without its repeated points. Throws a `FileError`. */
export function checkedRoad(stated: RoadSpec, document: TomlDocument): RoadSpec {
  const count = stated.points.length;
  for (const key of LISTS) {
    const length = stated[key]?.length ?? count;
    if (length !== count)
      document.fail(
        ["road", key],
        `road.${key} must have one number for each of the ${count} points, but has ${length}`,
      );
  }
  repeatsOf(stated).forEach((earlier, index) => {
    for (const key of LISTS) {
      const values = stated[key];
      // A formula that comes round to its first value may miss it by its rounding.
      if (!values || earlier === undefined || Math.abs(values[index] - values[earlier]) < 1e-3) continue;
      const remedy = earlier === index - 1 ? "move one of them" : "set closed = false for a stage";
      document.fail(
        ["road", key, index],
        `road.points[${index + 1}] repeats road.points[${earlier + 1}], but their ${key} are ${values[index]} and ` +
          `${values[earlier]}; make them equal, or ${remedy}`,
      );
    }
  });
  const road = withoutRepeats(stated);
  const problem = roadProblem(road);
  const hint = road.points.length === 2 && road.closed !== false ? "; set closed = false for a stage" : "";
  return problem ? document.fail(["road", "points"], problem + hint) : road;
}

/** A track that is this road, with grass beside it. */
export const roadTrack = (road: RoadSpec, name: string): TrackSpec => ({
  ...structuredClone(OPEN_GROUND),
  name,
  surface: "grass",
  start: startOn(road),
  road,
});

/** On the road's first point, facing the second. Its height is clear of that deck, and under any bridge over it. */
export function startOn(road: RoadSpec | undefined): StartSpec {
  if (!road) return structuredClone(OPEN_GROUND.start);
  const { points, heights } = road;
  const [[x, y], [nextX, nextY]] = points;
  return {
    ...OPEN_GROUND.start,
    position: heights ? [x, y, heights[0] + headroomOf(meanWidth(points)) / 2] : [x, y],
    heading: atan2(nextY - y, nextX - x) / DEGREE + 0,
  };
}
