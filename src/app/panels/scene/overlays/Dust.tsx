import { useFrame } from "@react-three/fiber";
import { type ReactElement, useMemo, useRef } from "react";
import { BufferAttribute, BufferGeometry, type Mesh, ShaderMaterial, type Vector3 } from "three";
import { sceneWorld } from "../../../state/levels/sceneWorld.ts";
import { live } from "../../../state/playback/live.ts";
import { useLive } from "../../../state/playback/status.ts";
import type { ShownCar } from "../../../state/playback/types.ts";
import { useViewSettings } from "../../../state/store/viewSettings.ts";
import { shownSample, shownTime } from "../car/samples.ts";
import { LAYER } from "../drawing/Ink.tsx";
import { TO_SRGB } from "../drawing/srgb.ts";
import { QUAD } from "../drawing/Triangles.ts";
import { useDisposable } from "../drawing/useDisposable.ts";
import { MOST_PUFFS, Plume, type Puff } from "./Plume.ts";

/** A puff with less opacity is not worth its pixels. */
const FAINTEST = 0.015;

// A puff is a disc that faces the camera. `corner` is its x and y from −1 to 1, and its radius.
const MATERIAL = new ShaderMaterial({
  vertexShader: /* glsl */ `
    attribute vec3 corner;
    varying vec2 place;
    varying vec4 tint;
    ${TO_SRGB}
    void main() {
      vec4 center = modelViewMatrix * vec4(position, 1.0);
      place = corner.xy;
      // It thins out as it nears the camera, and is shaded on its underside.
      tint = vec4(toSrgb(color.rgb) * (0.97 + 0.06 * corner.y), color.a * smoothstep(2.5, 6.0, -center.z / corner.z));
      gl_Position = projectionMatrix * (center + vec4(corner.xy * corner.z, 0.0, 0.0));
    }`,
  fragmentShader: /* glsl */ `
    varying vec2 place;
    varying vec4 tint;
    void main() {
      gl_FragColor = vec4(tint.rgb, tint.a * smoothstep(0.0, 0.95, 1.0 - dot(place, place)));
    }`,
  vertexColors: true,
  transparent: true,
  depthWrite: false,
});

function puffGeometry(): BufferGeometry {
  const attribute = (size: number): BufferAttribute =>
    new BufferAttribute(new Float32Array(size * QUAD.length * MOST_PUFFS), size);
  return new BufferGeometry()
    .setAttribute("position", attribute(3))
    .setAttribute("color", attribute(4))
    .setAttribute("corner", attribute(3));
}

/** Writes the puffs that can be seen, from `anchor`. Returns how many corners that took. */
function fill({ attributes }: BufferGeometry, puffs: readonly Puff[], anchor: Vector3): number {
  const { position, color, corner } = attributes;
  let at = 0;
  for (const { center, radius, opacity, spray } of puffs) {
    if (!(opacity > FAINTEST)) continue;
    for (const which of QUAD) {
      position.setXYZ(at, center.x - anchor.x, center.y - anchor.y, center.z - anchor.z);
      color.setXYZW(at, spray.color.r, spray.color.g, spray.color.b, opacity);
      corner.setXYZ(at++, which >> 1 ? 1 : -1, which % 2 ? 1 : -1, radius);
    }
  }
  position.needsUpdate = true;
  color.needsUpdate = true;
  corner.needsUpdate = true;
  return at;
}

/** Dust, spray or tire smoke, in daylight. */
export function Dust({ car }: { car: ShownCar }): ReactElement {
  const mesh = useRef<Mesh>(null);
  const world = sceneWorld(useLive((status) => status.track));
  const plume = useMemo(() => new Plume(world, world.surfaces), [world]);
  const geometry = useDisposable(useMemo(puffGeometry, []));
  useFrame(() => {
    if (!mesh.current) return;
    const shown = live.car(car.id);
    const sample = shownSample(shown);
    mesh.current.visible = false;
    if (!shown || !sample || useViewSettings.getState().look !== "daylight") return;
    plume.show(shown.history, car.description, shownTime(shown));
    const corners = fill(geometry, plume.puffs, mesh.current.position.fromArray(sample.pose));
    geometry.setDrawRange(0, corners);
    mesh.current.visible = corners > 0;
  });
  return (
    <mesh ref={mesh} geometry={geometry} material={MATERIAL} renderOrder={LAYER.dust} frustumCulled={false} />
  );
}
