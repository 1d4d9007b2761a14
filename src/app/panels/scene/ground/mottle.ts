import {
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  MathUtils,
  RepeatWrapping,
  RGFormat,
} from "three";
import { valueNoise } from "../drawing/noise.ts";

const SIDE = 128; // texels

/** A tile of noise about a middle grey: a fine grain in red, and soft-edged patches in green. */
export function mottleTexture(): DataTexture {
  const texels = new Uint8Array(2 * SIDE * SIDE);
  for (let texel = 0; texel < SIDE * SIDE; texel++) {
    const [x, y] = [(texel % SIDE) / SIDE, Math.floor(texel / SIDE) / SIDE];
    const octave = (bumps: number): number => valueNoise(x * bumps, y * bumps, bumps, bumps) - 0.5;
    const grain = 0.42 * octave(128) + 0.25 * octave(48) + 0.2 * octave(17) + 0.13 * octave(5);
    const swell = 0.5 * octave(6) + 0.32 * octave(13) + 0.18 * octave(31);
    texels[2 * texel] = 255 * (0.5 + grain);
    texels[2 * texel + 1] = 255 * MathUtils.smoothstep(swell, -0.26, 0.26);
  }
  return Object.assign(new DataTexture(texels, SIDE, SIDE, RGFormat), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}
