import { Quaternion } from "./math/quaternion.ts";

/** `"z-up"` is the simulation's frame. `"y-up"` is three.js's, with our +x along −z. */
export type Axes = "y-up" | "z-up";

export interface Transform {
  position: { x: number; y: number; z: number };
  quaternion: { x: number; y: number; z: number; w: number };
}

export interface Pose {
  body: Transform;
  /** In the world, in the order fl, fr, rl, rr. */
  wheels: Transform[];
}

/** A packed transform is position x, y, z, then quaternion x, y, z, w, in the z-up world. */
export const TRANSFORM_SIZE = 7;
/** A packed pose is the body's transform, then each wheel's. A wheel's axle is its y axis. */
export const POSE_SIZE = 5 * TRANSFORM_SIZE;

export function packTransform(
  out: Float64Array,
  slot: number,
  position: Transform["position"],
  rotation: Quaternion,
): void {
  const at = slot * TRANSFORM_SIZE;
  out[at] = position.x;
  out[at + 1] = position.y;
  out[at + 2] = position.z;
  out[at + 3] = rotation.x;
  out[at + 4] = rotation.y;
  out[at + 5] = rotation.z;
  out[at + 6] = rotation.w;
}

const blended = new Quaternion();

/** Writes the pose that lies `share` of the way between two others. `out` may be either of them. */
export function blendPoses(from: Float64Array, to: Float64Array, share: number, out: Float64Array): void {
  for (let at = 0; at < POSE_SIZE; at += TRANSFORM_SIZE) {
    let alignment = 0;
    for (let i = at + 3; i < at + 7; i++) alignment += from[i] * to[i];
    // q and −q are one rotation: take the shorter way.
    const fromShare = alignment < 0 ? share - 1 : 1 - share;
    blended.x = from[at + 3] * fromShare + to[at + 3] * share;
    blended.y = from[at + 4] * fromShare + to[at + 4] * share;
    blended.z = from[at + 5] * fromShare + to[at + 5] * share;
    blended.w = from[at + 6] * fromShare + to[at + 6] * share;
    blended.normalize();
    for (let i = at; i < at + 3; i++) out[i] = from[i] + (to[i] - from[i]) * share;
    out[at + 3] = blended.x;
    out[at + 4] = blended.y;
    out[at + 5] = blended.z;
    out[at + 6] = blended.w;
  }
}

export function unpackPose(packed: Float64Array, axes: Axes): Pose {
  if (axes !== "y-up" && axes !== "z-up") {
    throw new RangeError(`pose takes "y-up" or "z-up", but was given ${JSON.stringify(axes)}`);
  }
  const vector = (at: number): Transform["position"] =>
    axes === "z-up"
      ? { x: packed[at], y: packed[at + 1], z: packed[at + 2] }
      : { x: 0 - packed[at + 1], y: packed[at + 2], z: 0 - packed[at] };
  const [body, ...wheels] = [0, 1, 2, 3, 4].map((slot): Transform => {
    const at = slot * TRANSFORM_SIZE;
    return { position: vector(at), quaternion: { ...vector(at + 3), w: packed[at + 6] } };
  });
  return { body, wheels };
}
