import { describeChassis } from "../../chassis/describe.ts";
import type { Point } from "../../params/param.ts";
import type { CarDescription } from "../model.ts";
import { outlineOf } from "./outline.ts";
import type { ArcadeSpec } from "./params.ts";

/** A polygon has no wheels or heights, so these are a low racer's proportions. */
export function describeArcade(spec: ArcadeSpec): CarDescription {
  const { hull, mass, centroid } = outlineOf(spec);
  const [length, width] = [0, 1].map(
    (axis) => Math.max(...hull.map((p) => p[axis])) - Math.min(...hull.map((p) => p[axis])),
  );
  const [middleX, middleY] = [length, width].map(
    (size, axis) => Math.min(...hull.map((p) => p[axis])) + size / 2,
  );
  const size = Math.min(length, 2 * width);
  const plain = describeChassis({
    mass,
    length,
    width,
    wheelbase: 0.6 * length,
    track_width: 0.9 * width,
    front_weight: 0.5,
    cg_height: 0.07 * size,
    ground_clearance: 0.04 * size,
    height: 0.3 * size,
  });
  return {
    ...plain,
    center: [middleX, middleY],
    centerOfMass: centroid,
    outline: hull,
    wheelPositions: plain.wheelPositions.map(([x, y]): Point => [x + middleX, y + middleY]),
    brakeReverses: true,
    dependsOnStepRate: true,
  };
}
