import { clamp, hypot, square } from "../core/math/functions.ts";
import type { Triple } from "../schema/param.ts";
import { Bounds } from "./grid.ts";
import { intervalAt } from "./polyline.ts";

/** How fast the land falls away from the road: gently enough for a car to climb back on grass. */
export const LAND_GRADE = 1 / 7;
/** Under the road the cells are square, and about this many at most. */
const MOST_CELLS = 16_000;
/** Around those are so many rows of ever larger cells, down to the plane. */
const BORDER = 14;
const SMOOTHINGS = 40;

/** Hills that carry a road: a grid of heights above the track's plane, which stays under all of the road. */
export class Land {
  /** Where the grid's lines lie. */
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  private readonly heights: Float64Array;
  private readonly planeAt: (x: number) => number;

  /** `ceiling` is points all over the road, and just under it. */
  constructor(ceiling: readonly Triple[], width: number, planeAt: (x: number) => number) {
    this.planeAt = planeAt;
    const bounds = new Bounds();
    let highest = 0;
    for (const [x, y, z] of ceiling) {
      bounds.include(x, y, width, width);
      highest = Math.max(highest, z - planeAt(x));
    }
    const [spanX, spanY] = [bounds.maxX - bounds.minX, bounds.maxY - bounds.minY];
    const cell = Math.max(0.6 * width, Math.sqrt((spanX * spanY) / MOST_CELLS), (spanX + spanY) / 2000);
    const linesFrom = (least: number, span: number): number[] => {
      const cells = Math.ceil(span / cell);
      return Array.from({ length: cells + 1 + 2 * BORDER }, (_, line) => {
        const out = line - BORDER - clamp(line - BORDER, 0, cells);
        return (
          least + (line - BORDER) * cell + (Math.sign(out) * square(out / BORDER) * highest) / LAND_GRADE
        );
      });
    };
    this.xs = linesFrom(bounds.minX, spanX);
    this.ys = linesFrom(bounds.minY, spanY);
    this.heights = new Float64Array(this.xs.length * this.ys.length);

    // The corners of each cell that the road touches take the road's height, and the rest follow them.
    const weights = new Float64Array(this.heights.length);
    const cells = ceiling.map(([x, y]) => this.cornersAt(x, y));
    const { heights } = this;
    ceiling.forEach(([x, , z], index) => {
      for (const [corner, weight] of cells[index]) {
        weights[corner] += weight * weight;
        heights[corner] += weight * weight * (z - planeAt(x));
      }
    });
    weights.forEach((weight, corner) => {
      if (weight > 0) heights[corner] /= weight;
    });
    // In two rounds, so that no one point digs a pit where all its neighbours need a little.
    for (const share of [0.2, 1]) {
      ceiling.forEach(([x, , z], index) => {
        const excess = cells[index].reduce((sum, [at, weight]) => sum + weight * heights[at], planeAt(x) - z);
        const spread = cells[index].reduce((sum, [at, weight]) => sum + weight * Math.max(heights[at], 0), 0);
        if (excess <= 0) return;
        for (const [corner] of cells[index]) heights[corner] -= (share * excess * heights[corner]) / spread;
      });
    }
    this.slopeAway(weights);
  }

  /** Whether a corner, by its place in the grid's rows, is above the plane. */
  isRaised(corner: number): boolean {
    return this.heights[corner] > 0;
  }

  cornerAt(corner: number): Triple {
    const x = this.xs[corner % this.xs.length];
    return [x, this.ys[Math.floor(corner / this.xs.length)], this.planeAt(x) + this.heights[corner]];
  }

  heightAt(x: number, y: number): number {
    return this.cornersAt(x, y).reduce(
      (z, [corner, weight]) => z + weight * this.heights[corner],
      this.planeAt(x),
    );
  }

  /** The corners of the triangle under a point, with their weights. Each cell is split from its least x and y. */
  private cornersAt(x: number, y: number): [corner: number, weight: number][] {
    const [[column, u], [row, v]] = [intervalAt(this.xs, x), intervalAt(this.ys, y)];
    const stride = this.xs.length;
    const first = row * stride + column;
    return [
      [first, 1 - Math.max(u, v)],
      [first + (u > v ? 1 : stride), Math.abs(u - v)],
      [first + stride + 1, Math.min(u, v)],
    ];
  }

  /** Each free corner is as high as a steady fall from the road allows, and then the creases are rounded. */
  private slopeAway(pinned: Float64Array): void {
    const { xs, ys, heights } = this;
    const stride = xs.length;
    const sweep = (step: number, visit: (corner: number, column: number, row: number) => number): void => {
      for (let at = step > 0 ? 0 : heights.length - 1; at >= 0 && at < heights.length; at += step) {
        const [column, row] = [at % stride, Math.floor(at / stride)];
        const inner = column > 0 && column < stride - 1 && row > 0 && row < ys.length - 1;
        if (inner && pinned[at] === 0) heights[at] = visit(at, column, row);
      }
    };
    for (const step of [1, -1, 1, -1]) {
      sweep(step, (at, column, row) => {
        const from = (right: number, up: number): number =>
          heights[at + right + up * stride] -
          LAND_GRADE * hypot(xs[column + right] - xs[column], ys[row + up] - ys[row]);
        return Math.max(heights[at], from(-step, 0), from(-1, -step), from(0, -step), from(1, -step));
      });
    }
    for (let pass = 0; pass < SMOOTHINGS; pass++) {
      sweep(pass % 2 ? 1 : -1, (at, column, row) => {
        if (heights[at] === 0) return 0;
        const [west, east] = [xs[column] - xs[column - 1], xs[column + 1] - xs[column]];
        const [south, north] = [ys[row] - ys[row - 1], ys[row + 1] - ys[row]];
        const alongX = (heights[at - 1] * east + heights[at + 1] * west) / (west + east);
        const alongY = (heights[at - stride] * north + heights[at + stride] * south) / (south + north);
        return (alongX * south * north + alongY * west * east) / (south * north + west * east);
      });
    }
  }
}
