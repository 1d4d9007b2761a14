import { memo, type ReactElement, useMemo } from "react";
import type { RoadShape } from "../../../../tracks/road-shape.ts";
import type { TrackSpec } from "../../../../tracks/track.ts";
import { sceneWorld } from "../../../state/levels/sceneWorld.ts";
import { LAYER } from "../drawing/Ink.tsx";
import { GROUND_LAYER } from "../ground/groundMaterial.ts";
import { TileMeshes } from "../ground/TileMeshes.tsx";
import { placeScenery } from "./placeScenery.ts";
import { mapPropMaterial, propMaterial, shadowMaterial } from "./propMaterial.ts";
import { sceneryMeshes } from "./sceneryMeshes.ts";

interface TracksideProps {
  track: TrackSpec;
  road: RoadShape | undefined;
  onMap: boolean;
}

/** Trees, markers and gantries, with their shadows. */
export const Trackside = memo(({ track, road, onMap }: TracksideProps): ReactElement => {
  const { props, shadows } = useMemo(() => {
    const world = sceneWorld(track);
    return sceneryMeshes(placeScenery(track, world, road), road, world);
  }, [track, road]);
  return (
    <>
      {onMap ? (
        <TileMeshes tiles={props} material={mapPropMaterial} order={GROUND_LAYER.mapProps} />
      ) : (
        <>
          <TileMeshes tiles={shadows} material={shadowMaterial} order={LAYER.shadows} />
          <TileMeshes tiles={props} material={propMaterial} order={LAYER.props} />
        </>
      )}
    </>
  );
});
