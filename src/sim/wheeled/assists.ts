import type { Vector3 } from "../math/vector.ts";
import type { Wheel } from "../tire/wheel.ts";

/** The assists hold a tire at this share of its peak slip. */
const AIM = 0.9;
/** However hard a tire corners, it may use this share of its peak slip along the wheel. */
const LEAST_AIM = 0.45;
/** Slip is allowed as if the wheel rolled at least this fast (m/s), so the car can start and stop. */
const SLOWEST_AIM = 3;
/** Yaw damping (1/s) at a `stability` of 1, per unit of tangent by which the tail slides too far. */
const STABILITY_GAIN = 50;

/**
 * Traction control and ABS. Each lets through the force that would bring the wheel to the slip aimed
 * at by the end of the substep, if the road pushed back as it last did.
 */
export class SlipLimiter {
  abs = false;
  tractionControl = false;

  /** Call with only the foot brake in `wheel.brake`. */
  limit(wheel: Wheel): void {
    const { tire, u, rimYield } = wheel;
    const rolling = Math.max(Math.abs(u), SLOWEST_AIM);
    const cornering = (wheel.slipY * tire.inversePeakY) / rolling;
    const aim = Math.sqrt(Math.max(AIM * AIM - cornering * cornering, LEAST_AIM * LEAST_AIM));
    const allowed = (aim * Math.min(tire.peakX, 0.5) * rolling) / rimYield;
    /** The force that would bring the rim to the road's speed. */
    const toRoll = (u - wheel.rimSpeed) / rimYield + wheel.fx;
    if (this.tractionControl) {
      const room = allowed + wheel.brake;
      if (wheel.drive > 0) wheel.drive = Math.min(wheel.drive, Math.max(toRoll + room, 0));
      else wheel.drive = Math.max(wheel.drive, Math.min(toRoll - room, 0));
    }
    if (this.abs && Math.abs(u) * 4 > SLOWEST_AIM) {
      const most = allowed + (u > 0 ? wheel.drive - toRoll : toRoll - wheel.drive);
      wheel.brake = Math.min(wheel.brake, Math.max(most, 0));
    }
  }
}

/** Resists a spin by damping yaw while the tail slides outward. It can only take energy away. */
export class Stability {
  strength = 0;
  h = 0;
  /** The share of the yaw rate to keep in this substep. */
  kept = 1;

  /** `velocity` is the body's in its own axes, and `spin` its angular velocity. */
  update(rear: Wheel, velocity: Vector3, spin: Vector3): void {
    const outward = (spin.z < 0 ? 1 : -1) * (velocity.y + spin.z * rear.x);
    const slide = outward / Math.max(Math.abs(velocity.x), SLOWEST_AIM) - 0.6 * rear.tire.peakY;
    this.kept = 1 / (1 + this.h * this.strength * STABILITY_GAIN * Math.min(Math.max(slide, 0), 0.5));
  }
}
