import { lazy, type ReactElement, Suspense } from "react";
import type { MeshSpec, TrackSpec } from "../../../../tracks/track.ts";
import { levelOf } from "../../../../worker/level/loaded.ts";
import type { Look } from "../../../state/store/viewSettings.ts";
import { InlineMesh } from "./InlineMesh.tsx";

const LevelMesh = lazy(async () => ({ default: (await import("./LevelMesh.tsx")).LevelMesh }));

/** A track's triangle meshes. */
export function Meshes({ track, look }: { track: TrackSpec; look: Look }): ReactElement {
  const draw = (mesh: MeshSpec, index: number): ReactElement | undefined => {
    if (!("file" in mesh))
      return <InlineMesh key={index} mesh={mesh} surface={mesh.surface ?? track.surface} look={look} />;
    const scenery = levelOf(mesh.geometry)?.scenery;
    return scenery && <LevelMesh key={index} scenery={scenery} scale={mesh.scale} />;
  };
  return <Suspense>{track.mesh?.map(draw)}</Suspense>;
}
