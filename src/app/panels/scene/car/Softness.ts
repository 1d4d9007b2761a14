import { Data3DTexture, DataUtils, HalfFloatType, LinearFilter, type Material, Vector3 } from "three";
import type { Lattice } from "./Lattice.ts";

/** A normal turns with two tangents, so that light shows a dent. They reach a twentieth of the way up the lattice. */
const BENDING = /* glsl */ `
  uniform highp sampler3D shifts;
  uniform vec3 shiftScale;
  uniform vec3 shiftOffset;
  vec3 bent(vec3 point) {
    return point + texture(shifts, point * shiftScale + shiftOffset).xyz;
  }
  vec3 bentNormal(vec3 point, vec3 outward) {
    vec3 across = normalize(cross(outward, vec3(0.31, 0.53, 0.79))) * 0.05 / shiftScale.z;
    vec3 along = cross(outward, across);
    return normalize(cross(bent(point + across) - bent(point), bent(point + along) - bent(point)));
  }
`;

/** Skins a mesh to a lattice: each vertex moves as the particles around it have, blended by the GPU. */
export class Softness {
  private readonly lattice: Lattice;
  private readonly packed: Uint16Array;
  private readonly shifts: Data3DTexture;
  /** From a vertex to its place in the texture, where each particle is the middle of a texel. */
  private readonly scale = new Vector3();
  private readonly offset = new Vector3();

  /** `drop` is how far the mesh's origin is below the pose's. */
  constructor(lattice: Lattice, drop: number) {
    const { size, min, spacing } = lattice;
    this.lattice = lattice;
    this.packed = new Uint16Array(4 * size ** 3);
    this.shifts = new Data3DTexture(this.packed, size, size, size);
    Object.assign(this.shifts, { type: HalfFloatType, minFilter: LinearFilter, magFilter: LinearFilter });
    this.shifts.needsUpdate = true;
    this.scale.setScalar(1 / size).divide(spacing);
    this.offset
      .set(-min.x, -min.y, -min.z - drop)
      .multiply(this.scale)
      .addScalar(0.5 / size);
  }

  follow(particles: Float64Array): void {
    const { rest } = this.lattice;
    if (particles.length !== rest.length) return;
    for (let i = 0; i < rest.length; i++) {
      this.packed[i + Math.floor(i / 3)] = DataUtils.toHalfFloat(particles[i] - rest[i]);
    }
    this.shifts.needsUpdate = true;
  }

  /** A copy of a material, which shares what that one adds to its shaders. */
  bend<Kind extends Material>(material: Kind): Kind {
    const bent = material.clone();
    bent.customProgramCacheKey = () => `bent ${material.customProgramCacheKey()}`;
    bent.onBeforeCompile = (shader, renderer) => {
      material.onBeforeCompile(shader, renderer);
      Object.assign(shader.uniforms, {
        shifts: { value: this.shifts },
        shiftScale: { value: this.scale },
        shiftOffset: { value: this.offset },
      });
      shader.vertexShader = shader.vertexShader
        .replace("void main() {", `${BENDING}$&`)
        .replace("#include <beginnormal_vertex>", "vec3 objectNormal = bentNormal(position, normal);")
        .replace("#include <begin_vertex>", "vec3 transformed = bent(position);");
    };
    return bent;
  }

  dispose(): void {
    this.shifts.dispose();
  }
}
