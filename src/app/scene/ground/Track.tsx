import { type ReactElement, useEffect, useMemo } from "react";
import { DEGREE } from "../../../sim/constants.ts";
import type { TrackSpec } from "../../../sim/world/track.ts";
import { obstacleMeshes } from "./obstacles.ts";
import { Patches } from "./Patches.tsx";
import { Road } from "./Road.tsx";
import { Surroundings } from "./Surroundings.tsx";

const CONE_HEIGHT = 0.55; // m

/** How much the ground rises for each metre along x. */
export const gradientOf = (track: TrackSpec): number => Math.tan(track.slope * DEGREE);

/** All that stands still. Cones shrink to suit a toy car. */
export function Track({ track, carLength }: { track: TrackSpec; carLength: number }): ReactElement {
  const { box, sphere, cylinder, cone } = track;
  const gradient = gradientOf(track);
  const coneHeight = Math.min(CONE_HEIGHT, 0.3 * carLength);
  const obstacles = useMemo(
    () => obstacleMeshes({ box, sphere, cylinder, cone }, gradient, coneHeight),
    [box, sphere, cylinder, cone, gradient, coneHeight],
  );
  useEffect(
    () => () => {
      for (const mesh of obstacles) mesh.dispose();
    },
    [obstacles],
  );
  return (
    <>
      <Surroundings surface={track.surface} gradient={gradient} />
      {track.road && <Road road={track.road} gradient={gradient} />}
      {track.patch.length > 0 && <Patches patches={track.patch} gradient={gradient} />}
      {obstacles.map((mesh) => (
        <primitive key={mesh.id} object={mesh} />
      ))}
    </>
  );
}
