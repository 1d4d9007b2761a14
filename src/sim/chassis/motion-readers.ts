import type { Readers } from "../channels.ts";
import { atan2, hypot } from "../math/functions.ts";

/** Below this speed (m/s), a direction of travel is only rounding noise. */
export const AT_REST = 1e-3;

/** The channels that follow from the velocity along and across the heading. */
export function velocityReaders(vx: () => number, vy: () => number): Readers {
  const speed = (): number => hypot(vx(), vy());
  return { vx, vy, speed, slip_angle: () => (speed() < AT_REST ? 0 : atan2(vy(), Math.abs(vx()))) };
}
