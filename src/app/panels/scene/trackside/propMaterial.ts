import { type Camera, DoubleSide, ShaderMaterial, UniformsLib, UniformsUtils, Vector3 } from "three";
import { OVER_GROUND } from "../drawing/overGround.ts";
import { TO_SRGB } from "../drawing/srgb.ts";

const vertexShader = /* glsl */ `
  varying vec3 place;
  varying vec4 tint;
  #include <fog_pars_vertex>
  ${TO_SRGB}
  void main() {
    vec4 mvPosition = modelViewMatrix * vec4(position, 1.0);
    place = mvPosition.xyz;
    tint = vec4(toSrgb(color.rgb), color.a);
    gl_Position = projectionMatrix * mvPosition;
    #include <fog_vertex>
  }`;

// The camera is at the origin. What is near the line from it to the car fades away.
const fragmentShader = /* glsl */ `
  uniform vec3 car;
  uniform float carSize;
  varying vec3 place;
  varying vec4 tint;
  #include <fog_pars_fragment>
  void main() {
    gl_FragColor = tint;
    #ifdef GIVES_WAY
      vec3 nearest = car * clamp(dot(place, car) / dot(car, car), 0.0, 1.0);
      gl_FragColor.a = smoothstep(0.62 * carSize, 0.85 * carSize, distance(place, nearest));
      if (gl_FragColor.a < 0.02) discard;
    #endif
    #include <fog_fragment>
  }`;

const uniforms = UniformsUtils.merge([
  UniformsLib.fog,
  { car: { value: new Vector3() }, carSize: { value: 1 } },
]);
const COMMON = { uniforms, vertexShader, fragmentShader, vertexColors: true, fog: true };

/** Never hides the car that the view follows. */
export const propMaterial = new ShaderMaterial({ ...COMMON, defines: { GIVES_WAY: "" }, transparent: true });

/** On the map, props are painted on the ground, and so every car and line is drawn over them. */
export const mapPropMaterial = new ShaderMaterial({ ...COMMON, depthWrite: false });

export const shadowMaterial = new ShaderMaterial({
  ...COMMON,
  transparent: true,
  depthWrite: false,
  side: DoubleSide,
  forceSinglePass: true,
  ...OVER_GROUND,
});

/** `car` is the middle of the body that this camera must see, and `size` its length, m. */
export function keepInSight(camera: Camera, car: Vector3, size: number): void {
  camera.updateMatrixWorld();
  uniforms.car.value.copy(car).applyMatrix4(camera.matrixWorldInverse);
  uniforms.carSize.value = size;
}
