import { clamp, pow } from "../core/math/functions.ts";
import type { CommonSpec } from "../schema/common.ts";

/** The `steer` input that gives a share of full lock, once the car has applied its `steer_curve`. */
export function stickFor(share: number, { input }: CommonSpec): number {
  const steer = clamp(share, -1, 1);
  if (input.steer_curve === 1 || steer === 0) return steer;
  return Math.sign(steer) * pow(Math.abs(steer), 1 / input.steer_curve);
}
