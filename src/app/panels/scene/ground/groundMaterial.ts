import {
  AlwaysDepth,
  DoubleSide,
  LessEqualDepth,
  ShaderMaterial,
  type ShaderMaterialParameters,
  UniformsLib,
  UniformsUtils,
  Vector2,
  type Vector3,
} from "three";
import type { Look } from "../../../state/store/viewSettings.ts";
import { OVER_GROUND } from "../drawing/overGround.ts";
import { TO_SRGB } from "../drawing/srgb.ts";
import { mottleTexture } from "./mottle.ts";

/** In grid squares: between heavy lines, and across one tile of the grain and of the patches. The last is a multiple of the others. */
const CELLS = { block: 5, grain: 4, patches: 100 };

// Places are taken from the camera, since three subtracts its position in doubles.
const vertexShader = /* glsl */ `
  uniform vec2 cameraInGrid;
  uniform float cell;
  varying vec2 place;
  varying vec3 tint;
  varying float earthy;
  #include <fog_pars_vertex>
  ${TO_SRGB}
  void main() {
    vec4 mvPosition = modelViewMatrix * vec4(position, 1.0);
    place = (mvPosition.xyz * mat3(viewMatrix)).xy / cell + cameraInGrid;
    tint = toSrgb(color.rgb);
    // Grass and soil, which have more green than blue, vary more than tarmac, paint and snow do.
    earthy = clamp(4.0 * (tint.g - tint.b), 0.0, 1.0);
    gl_Position = projectionMatrix * mvPosition;
    #include <fog_vertex>
  }`;

// A line is never drawn thinner than a pixel: it fades instead, and is gone before it can shimmer.
const fragmentShader = /* glsl */ `
  uniform sampler2D mottle;
  varying vec2 place;
  varying vec3 tint;
  varying float earthy;
  #include <fog_pars_fragment>
  const vec4 SCALE = vec4(1.0, 1.0, vec2(1.0 / ${CELLS.block}.0));
  const vec4 WIDTH = vec4(0.012, 0.012, 0.005, 0.005);
  float gridLine() {
    vec4 pixel = fwidth(place).xyxy * SCALE + 1e-6;
    vec4 away = abs(fract(place.xyxy * SCALE + 0.5) - 0.5);
    vec4 drawn = max(WIDTH, pixel);
    vec4 cover = clamp((0.5 * drawn - away) / pixel + 0.5, 0.0, 1.0);
    cover *= (0.3 + 0.7 * WIDTH / drawn) * clamp(1.0 - 4.0 * pixel, 0.0, 1.0);
    return max(0.075 * max(cover.x, cover.y), 0.17 * max(cover.z, cover.w));
  }
  void main() {
    vec3 shade = tint;
    #if MOTTLED
      float grain = texture2D(mottle, place / ${CELLS.grain}.0).r - 0.5;
      float patches = texture2D(mottle, place / ${CELLS.patches}.0).g - 0.5;
      shade *= 1.0 + grain * (0.22 + 0.14 * earthy) + patches * (0.06 + earthy * vec3(0.26, 0.09, 0.04));
    #endif
    #if GRIDDED
      // Dark on snow.
      shade += gridLine() * (tint.g < 0.75 ? vec3(0.85, 0.92, 1.0) : vec3(-1.0));
    #endif
    gl_FragColor = vec4(shade, 1.0);
    #include <fog_fragment>
  }`;

/** For everything that lies flat. Its layers are painted first and in order, so none fights for depth. */
export const groundMaterial = new ShaderMaterial({
  uniforms: UniformsUtils.merge([
    UniformsLib.fog,
    { cameraInGrid: { value: new Vector2() }, cell: { value: 1 }, mottle: { value: null } },
  ]),
  vertexShader,
  fragmentShader,
  vertexColors: true,
  fog: true,
  side: DoubleSide,
  depthFunc: AlwaysDepth,
});

const sharingGrid = (settings: ShaderMaterialParameters): ShaderMaterial =>
  Object.assign(
    groundMaterial.clone(),
    { uniforms: groundMaterial.uniforms, depthFunc: LessEqualDepth },
    settings,
  );

/** For ground with hills, which hide what is behind them. */
export const terrainMaterial = sharingGrid({});

/** For paint and patches on such ground, or on a mesh. They too are painted in order. */
export const decalMaterial = sharingGrid({
  depthWrite: false,
  ...OVER_GROUND,
});

export const GROUND_LAYER = {
  sky: -5,
  open: -4,
  road: -3,
  patches: -2,
  markings: -1,
  terrain: -0.5,
  mapProps: -0.2,
  drapedPatches: 0.1,
  drapedMarkings: 0.2,
};

export function styleGround(look: Look, gridded: boolean): void {
  if (look === "daylight") groundMaterial.uniforms.mottle.value ??= mottleTexture();
  for (const material of [groundMaterial, terrainMaterial, decalMaterial]) {
    material.defines = { MOTTLED: Number(look === "daylight"), GRIDDED: Number(gridded) };
    material.needsUpdate = true;
  }
}

export function aimGrid(camera: Vector3, cell: number): void {
  const { uniforms } = groundMaterial;
  uniforms.cell.value = cell;
  uniforms.cameraInGrid.value.set((camera.x / cell) % CELLS.patches, (camera.y / cell) % CELLS.patches);
}

/** The side of a grid square for looking at something of this length: 1, 2 or 5 times a power of ten. */
export function gridCell(length: number): number {
  const decade = 10 ** Math.floor(Math.log10(0.7 * length));
  return Number((([5, 2].find((step) => step * decade <= 0.7 * length) ?? 1) * decade).toPrecision(1));
}
