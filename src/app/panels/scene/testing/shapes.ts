import { Box3, type BufferGeometry, Vector3 } from "three";
import type { Triangles } from "../drawing/Triangles.ts";

export function boxOf(geometry: BufferGeometry): Box3 {
  geometry.computeBoundingBox();
  return geometry.boundingBox?.clone() ?? new Box3();
}

/** The corners that would be drawn, in the world. */
export function cornersOf({ geometry, anchor }: Triangles): Vector3[] {
  const { position } = geometry.attributes;
  return Array.from({ length: geometry.drawRange.count }, (_, i) =>
    new Vector3().fromBufferAttribute(position, i).add(anchor),
  );
}
