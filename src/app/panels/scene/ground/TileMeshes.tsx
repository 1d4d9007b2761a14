import { type ReactElement, useEffect } from "react";
import type { Material } from "three";
import type { Triangles } from "../drawing/Triangles.ts";

interface TileMeshesProps {
  tiles: readonly Triangles[];
  material: Material;
  order: number;
}

/** Shows finished tiles, and frees them when they are replaced. */
export function TileMeshes({ tiles, material, order }: TileMeshesProps): ReactElement[] {
  useEffect(
    () => () => {
      for (const { geometry } of tiles) geometry.dispose();
    },
    [tiles],
  );
  return tiles.map(({ geometry, anchor }) => (
    <mesh key={geometry.id} geometry={geometry} position={anchor} material={material} renderOrder={order} />
  ));
}
