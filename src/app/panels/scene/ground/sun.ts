import { Vector3 } from "three";
import { DEGREE } from "../../../../core/constants.ts";

/** To the left of +x, the way that most tracks start, so that the first view is lit from the side. */
export const SUN_BEARING = 62 * DEGREE;
const ELEVATION = 36 * DEGREE;

/** The way to the sun. It stays put, so that a slope keeps its shade as the car turns. */
export const SUN: Readonly<Vector3> = new Vector3(
  Math.cos(ELEVATION) * Math.cos(SUN_BEARING),
  Math.cos(ELEVATION) * Math.sin(SUN_BEARING),
  Math.sin(ELEVATION),
);

/** The light on a slope with this normal. Level ground has 1, as the plane does. */
export const lightOn = (normal: Vector3): number =>
  Math.max(1 + (0.95 * (normal.dot(SUN) - SUN.z)) / SUN.z, 0.42);
