import { DEGREE } from "../../core/constants.ts";
import { atan2, clamp, hypot } from "../../core/math/functions.ts";
import type { Triple } from "../../schema/param.ts";
import { blend, gapBetween } from "../../tracks/polyline.ts";
import type { RoadPoint, RoadSpec } from "../../tracks/track.ts";
import { MAX_BANK } from "./road.ts";

export type RoadLine = Pick<RoadSpec, "points" | "heights" | "banks">;

/** The road between two edges, whose points are in pairs. A pair need not be square to the road. */
export function betweenEdges(left: readonly Triple[], right: readonly Triple[]): RoadLine {
  const centres = left.map((point, row) => blend(point, right[row], 0.5));
  const rows = centres.map(([x, y], row): [RoadPoint, number] => {
    const span = left[row].map((value, axis) => value - right[row][axis]);
    const [from, to] = [centres[row - 1] ?? centres[row], centres[row + 1] ?? centres[row]];
    const run = gapBetween(from, to);
    const [alongX, alongY, grade] = to.map((value, axis) => (value - from[axis]) / (run || 1));
    const across = run > 0 ? span[1] * alongX - span[0] * alongY : hypot(span[0], span[1]);
    const rise = span[2] - grade * (span[0] * alongX + span[1] * alongY);
    // The edge that is called left may lie on the right.
    const bank = atan2(Math.sign(across) * rise, Math.abs(across)) / DEGREE;
    return [[x, y, Math.abs(across) / 2, Math.abs(across) / 2], clamp(bank, -MAX_BANK, MAX_BANK) + 0];
  });
  return {
    points: rows.map(([point]) => point),
    heights: centres.map(([, , z]) => z),
    banks: rows.map(([, bank]) => bank),
  };
}
