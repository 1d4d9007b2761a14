import { DEGREE } from "../constants.ts";
import type { Controls } from "../controls.ts";
import { Angle } from "../math/angle.ts";
import type { Vector3 } from "../math/vector.ts";
import type { Axle } from "./axle.ts";
import type { WheeledSpec } from "./params.ts";

/** The speed at which a `speed_falloff` of 1 halves the lock, m/s. */
export const FALLOFF_SPEED = 20;
/** Countersteer fades in up to this forward speed, m/s. Slower, slip is only the turn's geometry. */
export const COUNTERSTEER_SPEED = 4;

const slip = new Angle();

/** Turns the stick into road-wheel angles. */
export class Steering {
  private frontLock = 0;
  private rearLock = 0;
  private falloff = 0;
  private countersteer = 0;

  configure({ steering, assists }: WheeledSpec): void {
    this.frontLock = steering.max_angle * DEGREE;
    this.rearLock = steering.rear_max_angle * DEGREE;
    this.falloff = steering.speed_falloff / (FALLOFF_SPEED * FALLOFF_SPEED);
    this.countersteer = assists.countersteer;
  }

  /** `velocity` is the body's, in its own axes. */
  turn(front: Axle, rear: Axle, controls: Controls, velocity: Vector3): void {
    const { x, y } = velocity;
    const reach = this.falloff === 0 ? 1 : 1 / (1 + this.falloff * (x * x + y * y));
    let angle = controls.steer * this.frontLock * reach;
    if (this.countersteer > 0 && x > 0) {
      slip.cos = x;
      slip.sin = y;
      slip.measure();
      angle += this.countersteer * slip.radians * Math.min(x / COUNTERSTEER_SPEED, 1);
      angle = Math.min(Math.max(angle, -this.frontLock), this.frontLock);
    }
    front.angle.radians = angle;
    rear.angle.radians = controls.rearSteer * this.rearLock * reach;
    if (angle !== front.turnedTo) front.steer();
    if (rear.angle.radians !== rear.turnedTo) rear.steer();
  }
}
