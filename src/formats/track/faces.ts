// A track's triangles one by one, for the few questions that reading a file asks before there is a world.
import type { Point } from "../../schema/param.ts";
import { HIGH, LOW, NODE_SIZE } from "../../tracks/mesh-index.ts";
import type { MeshIndex, MeshSpec } from "../../tracks/track.ts";

/** The corners of a triangle, in metres. One object is filled again for each triangle. */
export class Face {
  readonly x = new Float64Array(3);
  readonly y = new Float64Array(3);
  readonly z = new Float64Array(3);
  material = "";

  /** Its area on a map, which is negative if it faces down. */
  planArea(): number {
    const { x, y } = this;
    return ((x[1] - x[0]) * (y[2] - y[0]) - (x[2] - x[0]) * (y[1] - y[0])) / 2;
  }

  /** Its area as seen horizontally, from the side that it faces. */
  sideArea(): number {
    const { x, y, z } = this;
    const alongX = (z[1] - z[0]) * (y[2] - y[0]) - (z[2] - z[0]) * (y[1] - y[0]);
    const alongY = (x[1] - x[0]) * (z[2] - z[0]) - (x[2] - x[0]) * (z[1] - z[0]);
    return Math.sqrt(alongX * alongX + alongY * alongY) / 2;
  }

  /** The tangent of its slope. */
  gradient(): number {
    return this.sideArea() / Math.abs(this.planArea());
  }

  /** NaN beside it. Its edges count as on it. */
  heightAt(atX: number, atY: number): number {
    const { x, y, z } = this;
    const twiceArea = 2 * this.planArea();
    const second = ((atX - x[0]) * (y[2] - y[0]) - (x[2] - x[0]) * (atY - y[0])) / twiceArea;
    const third = ((x[1] - x[0]) * (atY - y[0]) - (atX - x[0]) * (y[1] - y[0])) / twiceArea;
    const isOn = second >= -1e-9 && third >= -1e-9 && second + third <= 1 + 1e-9;
    return isOn ? z[0] + second * (z[1] - z[0]) + third * (z[2] - z[0]) : Number.NaN;
  }
}

/** The triangles whose boxes stand over or under a point, which is in the mesh's own unit. */
function trianglesNear(
  { center, nodes, order, starts, skips }: MeshIndex,
  point: readonly number[],
): number[] {
  const found: number[] = [];
  for (let node = 0; node < skips.length; ) {
    const holds = point.every((value, axis) => {
      // The boxes are rounded to single precision.
      const slack = 1e-6 * Math.abs(value - center[axis]) + 1e-9;
      const at = node * NODE_SIZE + axis;
      return (
        value - center[axis] >= nodes[at + LOW] - slack && value - center[axis] <= nodes[at + HIGH] + slack
      );
    });
    if (holds && skips[node] === node + 1) found.push(...order.subarray(starts[node], starts[node + 1]));
    node = holds ? node + 1 : skips[node];
  }
  return found;
}

/** With `near`, it may leave out faces that are not over or under that point. */
export function forEachFace(meshes: readonly MeshSpec[], visit: (face: Face) => void, near?: Point): void {
  const face = new Face();
  for (const mesh of meshes) {
    const level = "file" in mesh ? mesh : undefined;
    const scale = level?.scale ?? 1;
    const { positions, indices } =
      "file" in mesh ? mesh.geometry : { positions: mesh.vertices.flat(), indices: mesh.triangles.flat() };
    const index = level?.geometry.index;
    const chosen = near && index && trianglesNear(index, [near[0] / scale, near[1] / scale]);
    for (let i = 0; i < (chosen?.length ?? indices.length / 3); i++) {
      const triangle = chosen ? chosen[i] : i;
      for (let corner = 0; corner < 3; corner++) {
        const at = 3 * indices[3 * triangle + corner];
        face.x[corner] = positions[at] * scale;
        face.y[corner] = positions[at + 1] * scale;
        face.z[corner] = positions[at + 2] * scale;
      }
      face.material = level ? level.geometry.materials[level.geometry.materialIndices[triangle]] : "";
      visit(face);
    }
  }
}
