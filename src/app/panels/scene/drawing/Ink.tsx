import type { ReactElement } from "react";
import { DoubleSide, MeshBasicMaterial } from "three";
import { OVER_GROUND } from "./overGround.ts";
import type { Triangles } from "./Triangles.ts";
import { useDisposable } from "./useDisposable.ts";

const UNLIT = {
  vertexColors: true,
  transparent: true,
  depthWrite: false,
  side: DoubleSide,
  forceSinglePass: true,
};
const ON_GROUND = new MeshBasicMaterial({
  ...UNLIT,
  ...OVER_GROUND,
});
const ON_TOP = new MeshBasicMaterial({ ...UNLIT, depthTest: false });

/** What is see-through is drawn in this order. */
export const LAYER = {
  label: 1,
  shadows: 2,
  skids: 3,
  course: 4,
  path: 5,
  props: 6,
  dust: 7,
  marks: 8,
  sparks: 9,
  ghost: 10,
  onTop: 11,
};

interface InkProps {
  of: Triangles;
  layer: keyof typeof LAYER;
}

/** Shows unlit triangles that change from frame to frame. */
export function Ink({ of, layer }: InkProps): ReactElement {
  return (
    <mesh
      geometry={useDisposable(of.geometry)}
      material={layer === "onTop" ? ON_TOP : ON_GROUND}
      renderOrder={LAYER[layer]}
      frustumCulled={false}
      ref={(mesh) => {
        if (mesh) mesh.onBeforeRender = () => mesh.matrixWorld.setPosition(of.anchor);
      }}
    />
  );
}
