import { type ReactElement, useLayoutEffect, useMemo } from "react";
import {
  type BufferGeometry,
  type Color,
  CustomBlending,
  DoubleSide,
  type Mesh,
  OneFactor,
  ShaderMaterial,
} from "three";
import type { Surface } from "../../../../schema/surfaces.ts";
import type { Look } from "../../../state/store/viewSettings.ts";
import { useRedraw } from "../drawing/redraw.ts";
import { TO_SRGB } from "../drawing/srgb.ts";
import { QUAD, Triangles } from "../drawing/Triangles.ts";
import { useDisposable } from "../drawing/useDisposable.ts";
import { surfaceColor } from "./colors.ts";
import { GROUND_LAYER, groundMaterial, styleGround } from "./groundMaterial.ts";
import { skyGeometry } from "./sky.ts";
import { useShowsGrid } from "./useShowsGrid.ts";

const SIDES = 12;
/** Rings keep the triangles near the camera small, and so the grid on them exact. */
const RINGS = [0, 0.004, 0.016, 0.06, 0.25, 1];

const SKY_MATERIAL = new ShaderMaterial({
  vertexShader: /* glsl */ `
    varying vec4 tint;
    ${TO_SRGB}
    void main() {
      tint = vec4(toSrgb(color.rgb), color.a);
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    }`,
  fragmentShader: "varying vec4 tint; void main() { gl_FragColor = tint; }",
  vertexColors: true,
  // Blended, for the sun's halo, though it is drawn before all that is opaque.
  blending: CustomBlending,
  blendSrcAlpha: OneFactor,
  depthTest: false,
  depthWrite: false,
  side: DoubleSide,
});

function disc(color: Color): BufferGeometry {
  const mesh = new Triangles().paint(color);
  for (let ring = 1; ring < RINGS.length; ring++) {
    for (let side = 0; side < SIDES; side++) {
      for (const corner of QUAD) {
        const [radius, angle] = [RINGS[ring - (corner % 2)], (2 * Math.PI * (side + (corner >> 1))) / SIDES];
        mesh.corner(radius * Math.cos(angle), radius * Math.sin(angle), 0);
      }
    }
  }
  return mesh.finish();
}

/** Keeps a mesh of radius 1 about whichever camera draws it, as far out as that sees. */
function follow(mesh: Mesh | null, gradient: number, planeZ?: number): void {
  if (!mesh) return;
  mesh.onBeforeRender = (_renderer, _scene, camera) => {
    const { x, y, z } = camera.position;
    const reach = 0.9 * ("far" in camera ? Number(camera.far) : 1);
    const height = planeZ === undefined ? z : planeZ + x * gradient;
    mesh.matrixWorld.set(reach, 0, 0, x, 0, reach, 0, y, reach * gradient, 0, reach, height, 0, 0, 0, 1);
  };
}

interface SurroundingsProps {
  look: Look;
  surface: Surface;
  gradient: number;
  /** Of the ground at x = 0; undefined if there is none. */
  planeZ: number | undefined;
}

/** The endless ground, and the sky. */
export function Surroundings({ look, surface, gradient, planeZ }: SurroundingsProps): ReactElement {
  const ground = useMemo(() => disc(surfaceColor(surface, look)), [surface, look]);
  const hasGround = planeZ !== undefined;
  const sky = useMemo(() => skyGeometry(look, hasGround), [look, hasGround]);
  const gridded = useShowsGrid();
  useLayoutEffect(() => styleGround(look, gridded), [look, gridded]);
  useRedraw();
  return (
    <>
      <mesh
        geometry={useDisposable(sky)}
        material={SKY_MATERIAL}
        renderOrder={GROUND_LAYER.sky}
        frustumCulled={false}
        ref={(mesh) => follow(mesh, gradient)}
      />
      <mesh
        geometry={useDisposable(ground)}
        material={groundMaterial}
        renderOrder={GROUND_LAYER.open}
        visible={hasGround}
        frustumCulled={false}
        ref={(mesh) => follow(mesh, gradient, planeZ)}
      />
    </>
  );
}
