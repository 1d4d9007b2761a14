import { MeshLambertMaterial, type WebGLProgramParametersWithUniforms } from "three";

/**
 * A clear coat that mirrors a sky over dark ground, and the sun, which is the scene's first directional light.
 * It costs far less than a physical material with an environment map, which matters without a GPU.
 */
const COAT = /* glsl */ `
  vec3 toCamera = isOrthographic ? vec3(0, 0, 1) : normalize(vViewPosition);
  vec3 mirrored = reflect(-toCamera, normal);
  float elevation = dot(mirrored, viewMatrix[2].xyz);
  vec3 sky = mix(vec3(0.9, 0.95, 1.0), vec3(0.2, 0.38, 0.8), sqrt(max(elevation, 0.0)));
  float fresnel = 0.14 + 0.7 * pow(1.0 - saturate(dot(normal, toCamera)), 3.0);
  outgoingLight = mix(outgoingLight, sky * smoothstep(-0.04, 0.08, elevation), vFinish.x * fresnel);
  #if NUM_DIR_LIGHTS > 0
    outgoingLight += vFinish.x * pow(saturate(dot(mirrored, directionalLights[0].direction)), 60.0);
  #endif
  outgoingLight += vFinish.y * diffuseColor.rgb + vFinish.z * braking * vec3(1.0, 0.07, 0.04);
`;

/** For the geometry of `Panels`: matt, glossy or glowing, as each part's finish says. */
export class CarMaterial extends MeshLambertMaterial {
  /** How brightly the brake lamps are lit, from 0 to 1. */
  readonly braking = { value: 0 };

  constructor() {
    super({ vertexColors: true });
  }

  override onBeforeCompile(shader: WebGLProgramParametersWithUniforms): void {
    shader.uniforms.braking = this.braking;
    shader.vertexShader = shader.vertexShader.replace(
      "void main() {",
      "attribute vec3 finish;\nvarying vec3 vFinish;\n$&\nvFinish = finish;",
    );
    shader.fragmentShader = shader.fragmentShader
      .replace("void main() {", "uniform float braking;\nvarying vec3 vFinish;\n$&")
      .replace("#include <opaque_fragment>", `${COAT}$&`);
  }
}
