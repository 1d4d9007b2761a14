import type { Row } from "../../schema/param.ts";

/** A 3 × 3 matrix by rows, as a scene lists it. Its columns are a node's axes. */
export type Basis = readonly Row[];

export interface Transform {
  readonly basis: Basis;
  readonly origin: Row;
}

export const AXES = [0, 1, 2];

export const diagonal = (values: Row): Basis =>
  AXES.map((row) => AXES.map((column) => (row === column ? values[row] : 0)));

export const IDENTITY: Transform = { basis: diagonal([1, 1, 1]), origin: [0, 0, 0] };

const dotRows = (a: Row, b: Row): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const crossRows = (a: Row, b: Row): Row =>
  AXES.map((i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);
export const unitRow = (row: Row): Row => row.map((value) => value / (Math.hypot(...row) || 1));

export const transposed = (basis: Basis): Basis => AXES.map((column) => basis.map((row) => row[column]));
export const product = (a: Basis, b: Basis): Basis =>
  a.map((row) => transposed(b).map((column) => dotRows(row, column)));

export const scaledBasis = (basis: Basis, scale: Row): Basis => product(basis, diagonal(scale));
export const scaleOf = (basis: Basis): Row => transposed(basis).map((column) => Math.hypot(...column));
export const unscaled = (basis: Basis): Basis => transposed(transposed(basis).map(unitRow));

export const transformPoint = ({ basis, origin }: Transform, point: Row): Row =>
  basis.map((row, axis) => dotRows(row, point) + origin[axis]);

export const compose = (parent: Transform, child: Transform): Transform => ({
  basis: product(parent.basis, child.basis),
  origin: transformPoint(parent, child.origin),
});

function turnAbout(axis: number, radians: number): Basis {
  const [next, last] = [(axis + 1) % 3, (axis + 2) % 3];
  const rows = IDENTITY.basis.map((row) => [...row]);
  rows[next][next] = rows[last][last] = Math.cos(radians);
  rows[last][next] = Math.sin(radians);
  rows[next][last] = -Math.sin(radians);
  return rows;
}

/** In Godot's default order, YXZ. */
export const eulerBasis = ([x, y, z]: Row): Basis =>
  product(turnAbout(1, y), product(turnAbout(0, x), turnAbout(2, z)));
