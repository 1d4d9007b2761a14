import { DEGREE } from "../../core/constants.ts";
import { cos, sin } from "../../core/math/functions.ts";
import type { Triple } from "../../schema/param.ts";
import type { RoadPoint, RoadSpec } from "../../tracks/track.ts";
import type { Warn } from "../diagnostic.ts";
import { median } from "../median.ts";
import { DEFAULT_HALF_WIDTH } from "./road.ts";
import { surveyedRoad } from "./survey/index.ts";

/** A place on the globe, in degrees and metres. */
export interface Fix {
  readonly latitude: number;
  readonly longitude: number;
  readonly height?: number;
}

/** WGS 84: the equator's radius in metres, and the square of the eccentricity. */
const EARTH = { radius: 6_378_137, eccentricity2: 6.694_379_990_14e-3 };

/** Metres east and north of the first point, at the scale of the median latitude, which a bad fix does not move. */
export function projected(longitudes: readonly number[], latitudes: readonly number[]): [number[], number[]] {
  const middle = median(latitudes) * DEGREE;
  const w2 = 1 - EARTH.eccentricity2 * sin(middle) * sin(middle);
  const primeVertical = EARTH.radius / Math.sqrt(w2);
  const meridian = (primeVertical * (1 - EARTH.eccentricity2)) / w2;
  const wrapped = (degrees: number): number => degrees - 360 * Math.round(degrees / 360);
  return [
    longitudes.map((at) => wrapped(at - longitudes[0]) * DEGREE * primeVertical * cos(middle)),
    latitudes.map((at) => (at - latitudes[0]) * DEGREE * meridian),
  ];
}

/** Above the first. A fix with no height lies evenly between the nearest that have one. */
function heightsOf(fixes: readonly Fix[]): number[] {
  const known = fixes.flatMap(({ height }, index) =>
    Number.isFinite(height) ? [{ index, height: height ?? 0 }] : [],
  );
  let next = 0;
  return fixes.map((_, index) => {
    if (known.length === 0) return 0;
    if (known[next].index < index && next < known.length - 1) next++;
    const [from, to] = [known[Math.max(next - 1, 0)], known[next]];
    const share = from === to ? 0 : Math.min((index - from.index) / (to.index - from.index), 1);
    return from.height + share * (to.height - from.height) - known[0].height;
  });
}

/** Metres east, north and up of the first fix. */
export function toMetres(fixes: readonly Fix[]): Triple[] {
  const [east, north] = projected(
    fixes.map(({ longitude }) => longitude),
    fixes.map(({ latitude }) => latitude),
  );
  return heightsOf(fixes).map((up, index) => [east[index], north[index], up]);
}

/** A smooth road in the x and y of `toMetres`. With too few places it has a `roadProblem`. */
export function roadFromFixes(
  fixes: readonly Fix[],
  warn: Warn = () => {},
  halfWidth = DEFAULT_HALF_WIDTH,
): RoadSpec {
  const places = toMetres(fixes);
  const points = places.map(([x, y]): RoadPoint => [x, y, halfWidth, halfWidth]);
  return surveyedRoad({ points, heights: places.map(([, , z]) => z) }, warn);
}
