import { memo, type ReactElement, useMemo } from "react";
import { DoubleSide, MeshLambertMaterial } from "three";
import type { RoadShape } from "../../../../tracks/road-shape.ts";
import type { RoadTerrain } from "../../../../tracks/road-terrain.ts";
import type { RoadSpec } from "../../../../tracks/track.ts";
import type { Look } from "../../../state/store/viewSettings.ts";
import { decalMaterial, GROUND_LAYER, groundMaterial, terrainMaterial } from "./groundMaterial.ts";
import { roadMeshes } from "./roadMeshes.ts";
import { TileMeshes } from "./TileMeshes.tsx";

const WALL_MATERIAL = new MeshLambertMaterial({ vertexColors: true, flatShading: true, side: DoubleSide });

const FLAT = {
  surface: { material: groundMaterial, order: GROUND_LAYER.road },
  markings: { material: groundMaterial, order: GROUND_LAYER.markings },
};
const HILLY = {
  surface: { material: terrainMaterial, order: GROUND_LAYER.terrain },
  markings: { material: decalMaterial, order: GROUND_LAYER.drapedMarkings },
};

interface RoadProps {
  road: RoadSpec;
  shape: RoadShape;
  look: Look;
  terrain: RoadTerrain | undefined;
}

export const Road = memo(({ road, shape, look, terrain }: RoadProps): ReactElement => {
  const meshes = useMemo(() => roadMeshes(road, shape, look, terrain), [road, shape, look, terrain]);
  const layers = terrain ? HILLY : FLAT;
  return (
    <>
      <TileMeshes tiles={meshes.surface} {...layers.surface} />
      <TileMeshes tiles={meshes.markings} {...layers.markings} />
      <TileMeshes tiles={meshes.walls} material={WALL_MATERIAL} order={0} />
    </>
  );
});
