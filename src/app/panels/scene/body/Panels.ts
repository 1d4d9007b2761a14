import { BufferGeometry, InterleavedBuffer, InterleavedBufferAttribute, Vector3 } from "three";
import type { Triple } from "../../../../schema/param.ts";
import type { Finish } from "./finishes.ts";

/** Points in rows of one length. Seen from the front, with its rows running to the right, the first is lowest. */
export type Grid = readonly (readonly Triple[])[];

/** One finish for a whole grid, or that of each cell. */
type Finishes = Finish | ((row: number, column: number) => Finish);

/** Cells that meet at more than about 50° keep a sharp edge. */
const CREASE = 0.64;
/** Of a cell's corners, which run counter-clockwise. */
const TRIANGLES = [0, 1, 2, 0, 2, 3];
/** Each has three numbers, and they are interleaved. */
const ATTRIBUTES = ["position", "normal", "color", "finish"];
const STRIDE = 3 * ATTRIBUTES.length;
const FIRST_CAPACITY = 4096; // corners

const place = new Vector3();

/** `count` + 1 values, evenly from one end to the other. */
export const steps = (count: number, from: number, to: number): number[] =>
  Array.from({ length: count + 1 }, (_, step) => from + ((to - from) * step) / count);

/** Zero for a cell with no area. */
function cellNormals(grid: Grid): Vector3[][] {
  const [start, diagonal] = [new Vector3(), new Vector3()];
  return grid.slice(1).map((above, row) =>
    above.slice(1).map((corner, column) => {
      diagonal.fromArray(above[column]).sub(start.fromArray(grid[row][column + 1]));
      const normal = new Vector3().fromArray(corner).sub(start.fromArray(grid[row][column]));
      const rounding = 1e-6 * normal.lengthSq();
      return normal.cross(diagonal).length() > rounding ? normal.normalize() : normal.setScalar(0);
    }),
  );
}

/** The normal at a grid's point for one of the cells there: the mean of those that meet it without a crease. */
function smooth(normals: Vector3[][], row: number, column: number, own: Vector3, out: Vector3): Vector3 {
  out.setScalar(0);
  for (let i = Math.max(row - 1, 0); i <= row && i < normals.length; i++) {
    for (let j = Math.max(column - 1, 0); j <= column && j < normals[i].length; j++)
      if (normals[i][j].dot(own) > CREASE) out.add(normals[i][j]);
  }
  return out.normalize();
}

/** Collects smoothly shaded surfaces into one geometry, which is one draw call. */
export class Panels {
  private corners = 0;
  private values = new Float32Array(FIRST_CAPACITY * STRIDE);
  private readonly indices: number[] = [];

  /** `lift` raises it along its normals, to lie on another surface. */
  surface(grid: Grid, finishes: Finishes, lift = 0): void {
    const normals = cellNormals(grid);
    const smoothed = new Vector3();
    normals.forEach((cells, row) => {
      cells.forEach((own, column) => {
        if (own.lengthSq() === 0) return;
        const finish = typeof finishes === "function" ? finishes(row, column) : finishes;
        const corner = (atRow: number, atColumn: number): void =>
          this.corner(grid[atRow][atColumn], smooth(normals, atRow, atColumn, own, smoothed), finish, lift);
        for (const index of TRIANGLES) this.indices.push(this.corners + index);
        corner(row, column);
        corner(row, column + 1);
        corner(row + 1, column + 1);
        corner(row + 1, column);
      });
    });
  }

  /** A surface on the left, which is side 1, and its like on the right. */
  pair(gridOn: (side: number) => Grid, finishes: Finishes, lift = 0): void {
    this.surface(gridOn(1), finishes, lift);
    const right = gridOn(-1).toReversed();
    const reversed: Finishes =
      typeof finishes === "function" ? (row, column) => finishes(right.length - 2 - row, column) : finishes;
    this.surface(right, reversed, lift);
  }

  /** A superellipsoid: a ball at a `roundness` of 1, and nearly a box at 0.2. Its rows run from bottom to top. */
  lump(center: Triple, size: Triple, finishes: Finishes, roundness = 0.4, rows = 6): void {
    const bent = (value: number): number => Math.sign(value) * Math.abs(value) ** roundness;
    const grid = steps(rows, -Math.PI / 2, Math.PI / 2).map((latitude) =>
      steps(2 * rows, -Math.PI, Math.PI).map((longitude): Triple => {
        const radius = bent(Math.cos(latitude)) / 2;
        return [
          center[0] + size[0] * radius * bent(Math.cos(longitude)),
          center[1] + size[1] * radius * bent(Math.sin(longitude)),
          center[2] + (size[2] / 2) * bent(Math.sin(latitude)),
        ];
      }),
    );
    this.surface(grid, finishes);
  }

  /** A closed cylinder. */
  tube(from: Triple, to: Triple, radius: number, finish: Finish, ends = finish): void {
    const axis = new Vector3(...to).sub(new Vector3(...from)).normalize();
    const spoke = new Vector3(0.3, 0.5, 0.8).cross(axis).normalize();
    const ring = (center: Triple, size: number): Triple[] =>
      steps(10, 0, 2 * Math.PI).map((angle) =>
        new Vector3(...center).addScaledVector(spoke.clone().applyAxisAngle(axis, angle), size).toArray(),
      );
    const radii = [0, 0.75 * radius, radius];
    const grid = [...radii.map((size) => ring(from, size)), ...radii.reverse().map((size) => ring(to, size))];
    this.surface(grid, (row) => (row % 4 === 0 ? ends : finish));
  }

  /** Its `finish` attribute holds the gloss, the glow and the brake glow. */
  toGeometry(): BufferGeometry {
    const geometry = new BufferGeometry().setIndex(this.indices);
    const buffer = new InterleavedBuffer(this.values.slice(0, this.corners * STRIDE), STRIDE);
    for (const [index, name] of ATTRIBUTES.entries())
      geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, 3, 3 * index));
    return geometry;
  }

  private corner(point: Triple, normal: Vector3, finish: Finish, lift: number): void {
    const at = this.corners++ * STRIDE;
    if (at === this.values.length) {
      const larger = new Float32Array(2 * at);
      larger.set(this.values);
      this.values = larger;
    }
    const { values } = this;
    place.fromArray(point).addScaledVector(normal, lift).toArray(values, at);
    normal.toArray(values, at + 3);
    finish.color.toArray(values, at + 6);
    values[at + 9] = finish.gloss;
    values[at + 10] = finish.glow;
    values[at + 11] = finish.brakeGlow;
  }
}
