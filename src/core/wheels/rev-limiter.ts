import type { GearboxSpec } from "../../schema/wheeled/gearbox.ts";
import type { Gearbox } from "./gearbox.ts";

/** The multiple of the redline past which a manual box gets no drive. */
const OVER_REV = 1.002;

/**
 * Holds a geared engine to its redline, by passing only the drive that would take the wheels there by the end of the
 * substep. Speeds are the driven wheels', at the rim and in the direction of the drive.
 */
export class RevLimiter {
  /** The speed gained in a substep for each newton of drive that the road does not take. */
  compliance = 0;
  /** The speed now, and after the substep if the road alone acts. Set them before `findLimit`. */
  speed = 0;
  coastingSpeed = 0;
  /** The most drive that may pass, N. */
  limit = 0;
  /** The share of the engine's braking that it makes up for, and the multiple of the redline at which it cuts. */
  private dragShare = 0;
  private cutRevs = 0;

  configure(spec: GearboxSpec): void {
    // Engine braking holds part throttle short of the redline. Cars with neither key were tuned so, and stay so.
    this.dragShare = spec.manual || spec.peak_torque > 0 ? 1 : 0;
    // Light wheels overshoot, which matters only in a box that can be held at the redline.
    this.cutRevs = spec.manual ? OVER_REV : Infinity;
  }

  /** After the gearbox is updated. */
  findLimit(gearbox: Gearbox): void {
    const { topSpeed, drag } = gearbox;
    const toRedline = (topSpeed - this.coastingSpeed) / this.compliance + this.dragShare * drag;
    this.limit = this.speed > this.cutRevs * topSpeed ? 0 : Math.max(toRedline, 0);
  }
}
