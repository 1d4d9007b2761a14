/** Collects triangles, each of one part of a road's terrain. */
export class MeshBuilder {
  readonly positions: number[] = [];
  readonly indices: number[] = [];
  readonly parts: number[] = [];

  vertex([x, y, z]: readonly number[]): number {
    return this.positions.push(x, y, z) / 3 - 1;
  }

  triangle(part: number, a: number, b: number, c: number): void {
    if (a === b || b === c || c === a) return;
    this.indices.push(a, b, c);
    this.parts.push(part);
  }

  /** Joins each row of vertices to the next. Rows run from right to left, and may differ in length. */
  ribbon(part: number, rows: readonly (readonly number[])[]): void {
    for (let row = 1; row < rows.length; row++) {
      const [near, far] = [rows[row - 1], rows[row]];
      for (let i = 0, j = 0; i < near.length - 1 || j < far.length - 1; ) {
        if ((j + 0.5) * (near.length - 1) <= (i + 0.5) * (far.length - 1) && j < far.length - 1)
          this.triangle(part, near[i], far[j], far[++j]);
        else this.triangle(part, near[i], far[j], near[++i]);
      }
    }
  }
}
