import { type ReactElement, useCallback, useEffect, useMemo } from "react";
import { DEGREE } from "../../../../core/constants.ts";
import { meanWidth } from "../../../../tracks/road-ends.ts";
import { roadTerrain } from "../../../../tracks/road-terrain.ts";
import type { TrackSpec } from "../../../../tracks/track.ts";
import { sceneWorld } from "../../../state/levels/sceneWorld.ts";
import type { Look } from "../../../state/store/viewSettings.ts";
import { Meshes } from "../meshes/Meshes.tsx";
import { Trackside } from "../trackside/Trackside.tsx";
import { useWaypointEditor } from "../waypoints/editorState.ts";
import { obstacleMeshes } from "./obstacles.ts";
import { Patches } from "./Patches.tsx";
import { Road } from "./Road.tsx";
import { RoadOutline } from "./RoadOutline.tsx";
import { shapeOf } from "./roadMeshes.ts";
import { Surroundings } from "./Surroundings.tsx";

const CONE_HEIGHT = 0.55; // m

/** How much the ground rises for each metre along x. */
export const gradientOf = (track: TrackSpec): number => Math.tan(track.slope * DEGREE);

interface TrackProps {
  track: TrackSpec;
  look: Look;
  /** Cones shrink to suit a toy car. */
  carLength: number;
  /** On a map, the least width of a line that can be seen, m. Else 0. */
  hairline: number;
}

/** All that stands still. */
export function Track({ track, look, carLength, hairline }: TrackProps): ReactElement {
  const { road, box, sphere, cylinder, cone } = track;
  const gradient = gradientOf(track);
  const coneHeight = Math.min(CONE_HEIGHT, 0.3 * carLength);
  const terrain = roadTerrain(track);
  const planeZ = track.ground === false ? undefined : (terrain?.planeZ ?? 0);
  const shape = useMemo(() => road && shapeOf(road, gradient, terrain), [road, gradient, terrain]);
  // Scenery would clutter the editor's map, and be placed anew at each move of a waypoint.
  const editing = useWaypointEditor((editor) => editor !== undefined);
  const roadWidth = useMemo(() => (road ? meanWidth(road.points) : 0), [road]);
  const hasMarks = cone.length + track.patch.length > 0;
  const hills = hasMarks && (terrain || track.mesh || planeZ === undefined) ? sceneWorld(track) : undefined;
  const groundAt = useCallback(
    (x: number, y: number) => hills?.heightAt(x, y) ?? x * gradient,
    [hills, gradient],
  );
  const tooThin = roadWidth < 2 * hairline;
  const obstacles = useMemo(() => {
    const standing = cone.filter(({ position }) => Number.isFinite(groundAt(...position)));
    return obstacleMeshes({ box, sphere, cylinder, cone: standing }, groundAt, coneHeight, look);
  }, [box, sphere, cylinder, cone, groundAt, coneHeight, look]);
  useEffect(
    () => () => {
      for (const mesh of obstacles) mesh.dispose();
    },
    [obstacles],
  );
  return (
    <>
      <Surroundings look={look} surface={track.surface} gradient={gradient} planeZ={planeZ} />
      <group visible={!tooThin || terrain !== undefined}>
        {road && shape && <Road road={road} shape={shape} look={look} terrain={terrain} />}
      </group>
      {road && tooThin && <RoadOutline road={road} gradient={gradient} width={2 * hairline} />}
      {track.patch.length > 0 && (
        <Patches
          patches={track.patch}
          gradient={gradient}
          planeZ={planeZ}
          terrain={terrain}
          meshes={track.mesh}
          groundAt={groundAt}
          look={look}
        />
      )}
      <Meshes track={track} look={look} />
      {look === "daylight" && !editing && <Trackside track={track} road={shape} onMap={hairline > 0} />}
      {obstacles.map((mesh) => (
        <primitive key={mesh.id} object={mesh} />
      ))}
    </>
  );
}
