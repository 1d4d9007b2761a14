import { Vector3 } from "three";
import type { Triple } from "../../../sim/world/track.ts";

/** A soft body's particles at rest, in the body's axes, and the springs between direct neighbours. */
export class Lattice {
  readonly size: number;
  readonly min: Vector3;
  readonly spacing: Vector3;
  /** Laid out as `Vehicle.particles`. */
  readonly rest: Float64Array;
  readonly springs: { from: number; to: number; length: number }[] = [];

  constructor(size: number, box: { min: Triple; max: Triple }) {
    this.size = size;
    this.min = new Vector3(...box.min);
    this.spacing = new Vector3(...box.max).sub(this.min).divideScalar(size - 1);
    this.rest = new Float64Array(3 * size ** 3);
    for (let from = 0; from < size ** 3; from++) {
      for (let axis = 0; axis < 3; axis++) {
        const stride = size ** axis;
        const place = Math.floor(from / stride) % size;
        const length = this.spacing.getComponent(axis);
        this.rest[3 * from + axis] = box.min[axis] + place * length;
        if (place < size - 1) this.springs.push({ from, to: from + stride, length });
      }
    }
  }
}
