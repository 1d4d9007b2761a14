import { MathUtils } from "three";

/** From 0 up to 1, and always the same for the same whole numbers. */
export function hash(a: number, b = 0, c = 0): number {
  let bits = Math.imul(a, 0x27d4eb2d) ^ Math.imul(b, 0x165667b1) ^ Math.imul(c + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** Smooth, from 0 to 1, with bumps about 1 apart. It repeats every `period` along each axis. */
export function valueNoise(x: number, y: number, seed: number, period = 2 ** 20): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const [across, along] = [MathUtils.smoothstep(x - column, 0, 1), MathUtils.smoothstep(y - row, 0, 1)];
  const at = (right: number, up: number): number =>
    hash(
      MathUtils.euclideanModulo(column + right, period),
      MathUtils.euclideanModulo(row + up, period),
      seed,
    );
  const [near, far] = [
    MathUtils.lerp(at(0, 0), at(1, 0), across),
    MathUtils.lerp(at(0, 1), at(1, 1), across),
  ];
  return MathUtils.lerp(near, far, along);
}
