import { Matrix, solve } from "ml-matrix";
import type { Box } from "../space.ts";

/**
 * The z within a box, which holds 0, that minimises 2 slope·z + z·curvature·z. An active-set method:
 * walk toward the free minimum, pin whatever meets a bound, and release what pulls back inside.
 */
export function minimiseInBox(curvature: Matrix, slope: readonly number[], box: Box): number[] {
  const z = slope.map(() => 0);
  const indices = [...slope.keys()];
  const pinned = new Set<number>();
  const slopeAt = (row: number): number =>
    z.reduce((sum, value, column) => sum + curvature.get(row, column) * value, slope[row]);
  for (let round = 0; round < 10 * z.length; round++) {
    const free = indices.filter((index) => !pinned.has(index));
    const downhill = free.map((index) => -slopeAt(index));
    const step =
      free.length > 0
        ? solve(curvature.selection(free, free), Matrix.columnVector(downhill)).getColumn(0)
        : [];
    const room = free.map((index, at) =>
      step[at] === 0 ? 1 : (box[index][step[at] < 0 ? 0 : 1] - z[index]) / step[at],
    );
    const share = Math.min(1, ...room);
    for (const [at, index] of free.entries()) z[index] += share * step[at];
    if (share < 1) {
      const at = room.indexOf(share);
      z[free[at]] = box[free[at]][step[at] < 0 ? 0 : 1];
      pinned.add(free[at]);
      continue;
    }
    const released = [...pinned].find((index) =>
      slopeAt(index) < 0 ? z[index] < box[index][1] : slopeAt(index) > 0 && z[index] > box[index][0],
    );
    if (released === undefined) break;
    pinned.delete(released);
  }
  return z;
}
