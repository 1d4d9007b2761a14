import { gapBetween } from "./polyline.ts";
import type { RoadPoint } from "./track.ts";

/** The grid coarsens rather than hold much more than this many entries a segment, plus the allowance. */
const ENTRIES_PER_SEGMENT = 24;
const ENTRY_ALLOWANCE = 100_000;

const widestOf = (from: RoadPoint, to: RoadPoint): number => Math.max(from[2], from[3], to[2], to[3]);

function cellSize(points: readonly RoadPoint[], margin: number, closed: boolean): number {
  let length = 0;
  let radii = 0;
  let area = 0;
  points.forEach((from, index) => {
    if (!closed && index === points.length - 1) return;
    const to = points[(index + 1) % points.length];
    const radius = widestOf(from, to) + margin;
    length += gapBetween(from, to);
    radii += radius;
    area += 2 * radius * (gapBetween(from, to) + 2 * radius);
  });
  const budget = ENTRIES_PER_SEGMENT * points.length + ENTRY_ALLOWANCE;
  return Math.max(radii / points.length, Math.sqrt(area / budget), (4 * length) / budget) || 1;
}

/**
 * Lists, for any point, every segment of a road whose edge is within `margin` of it, and a few
 * more. Cells are hashed, so memory follows the road's length and not the area that it encloses.
 */
export class RoadGrid {
  /** Bucket b holds `segments[starts[b]]` up to `segments[starts[b + 1]]`. */
  readonly starts: Int32Array;
  readonly segments: Int32Array;
  private readonly cellsPerMetre: number;
  private readonly mask: number;

  constructor(points: readonly RoadPoint[], margin: number, closed: boolean) {
    const size = cellSize(points, margin, closed);
    this.cellsPerMetre = 1 / size;
    const entries: number[] = [];
    points.forEach((from, segment) => {
      if (!closed && segment === points.length - 1) return;
      const cells = cellsAround(from, points[(segment + 1) % points.length], margin, size);
      for (const cell of cells) entries.push(cell, segment);
    });
    const buckets = 1 << (32 - Math.clz32(entries.length));
    this.mask = buckets - 1;
    this.starts = new Int32Array(buckets + 1);
    this.segments = new Int32Array(entries.length / 2);
    for (let at = 0; at < entries.length; at += 2) this.starts[entries[at] & this.mask]++;
    for (let bucket = 1; bucket <= buckets; bucket++) this.starts[bucket] += this.starts[bucket - 1];
    for (let at = 0; at < entries.length; at += 2) {
      this.segments[--this.starts[entries[at] & this.mask]] = entries[at + 1];
    }
  }

  bucketAt(point: { x: number; y: number }): number {
    const column = Math.floor(point.x * this.cellsPerMetre) | 0;
    const row = Math.floor(point.y * this.cellsPerMetre) | 0;
    return hashCell(column, row) & this.mask;
  }
}

/** 30 bits, which every engine keeps as a small integer. */
function hashCell(column: number, row: number): number {
  const mixed = Math.imul(column, 0x2c1b3c6d) + Math.imul(row, 0x297a2d39);
  return (mixed ^ (mixed >>> 15)) & 0x3fffffff;
}

/** The hashes of the cells that a segment's corridor, grown by `margin`, may touch. */
function cellsAround(from: RoadPoint, to: RoadPoint, margin: number, size: number): number[] {
  const radius = widestOf(from, to) + margin;
  const runX = to[0] - from[0];
  const runY = to[1] - from[1];
  const cells: number[] = [];
  const lastRow = Math.floor((Math.max(from[1], to[1]) + radius) / size);
  const rows = lastRow - Math.floor((Math.min(from[1], to[1]) - radius) / size);
  for (let rowsLeft = rows; rowsLeft >= 0; rowsLeft--) {
    const row = lastRow - rowsLeft;
    // Only the part of the segment within that radius of this row counts, or a long diagonal would fill its box.
    const xAt = (y: number, level: number): number =>
      from[0] + runX * (runY === 0 ? level : Math.min(Math.max((y - from[1]) / runY, 0), 1));
    const below = xAt(row * size - radius, 0);
    const above = xAt((row + 1) * size + radius, 1);
    const first = Math.floor((Math.min(below, above) - radius) / size);
    const columns = Math.floor((Math.max(below, above) + radius) / size) - first;
    for (let step = 0; step <= columns; step++) cells.push(hashCell((first + step) | 0, row | 0));
  }
  return cells;
}
