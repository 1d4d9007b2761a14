import type { Vector3 } from "../math/vector.ts";
import type { Wheel } from "../tire/wheel.ts";

/** The assists hold a tire at this share of its peak slip. */
const AIM = 0.9;
/** However hard a tire corners, it may use this share of its peak slip along the wheel. */
const LEAST_AIM = 0.45;
/** Slip is allowed as if the wheel rolled at least this fast (m/s), so the car can start and stop. */
const SLOWEST_AIM = 3;
const ABS_OFF_SPEED = 0.75; // m/s
/** Yaw damping (1/s) at a `stability` of 1, per unit of tangent by which the tail slides too far. */
const STABILITY_GAIN = 50;

/**
 * Traction control and ABS. Each lets through the force that would bring the wheel to the slip aimed
 * at by the end of the substep, if the road pushed back as it last did.
 */
export class SlipLimiter {
  abs = false;
  tractionControl = false;

  /** The force that would bring the rim to the road's speed, and how far from it the slip may go. */
  private toRoll = 0;
  private allowed = 0;

  /** Call with only the engine's force in `wheel.drive`: a differential's is not the assist's to ease. */
  limitDrive(wheel: Wheel): void {
    this.aim(wheel);
    const room = this.allowed + wheel.brake + wheel.drag;
    if (wheel.drive > 0) wheel.drive = Math.min(wheel.drive, Math.max(this.toRoll + room, 0));
    else wheel.drive = Math.max(wheel.drive, Math.min(this.toRoll - room, 0));
  }

  /** Call with the differential's force in `wheel.drive`, which the brake must allow for. */
  limitBrake(wheel: Wheel): void {
    if (Math.abs(wheel.u) < ABS_OFF_SPEED) return;
    this.aim(wheel);
    const most = this.allowed + (wheel.u > 0 ? wheel.drive - this.toRoll : this.toRoll - wheel.drive);
    wheel.brake = Math.min(wheel.brake, Math.max(most, 0));
  }

  private aim({ tire, u, slipY, rimSpeed, rimYield, fx, grip }: Wheel): void {
    const rolling = Math.max(Math.abs(u), SLOWEST_AIM);
    const cornering = (slipY * tire.inversePeakY) / rolling;
    const aim = Math.sqrt(Math.max(AIM * AIM - cornering * cornering, LEAST_AIM * LEAST_AIM));
    const slip = aim * Math.min(tire.peakX, 0.5) * rolling;
    // Well short of that slip the road takes up more force, so a light wheel need not creep up on it.
    const spare = Math.max(AIM * grip * tire.strengthX - Math.abs(fx), 0);
    this.allowed = slip / rimYield + (spare / 2) * Math.max(1 - Math.abs(u - rimSpeed) / slip, 0);
    this.toRoll = (u - rimSpeed) / rimYield + fx;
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
