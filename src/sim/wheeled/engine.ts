import type { Readers } from "../channels.ts";
import type { Controls } from "../controls.ts";
import type { Vector3 } from "../math/vector.ts";
import type { Axle } from "./axle.ts";
import { Gearbox } from "./gearbox.ts";
import type { WheeledSpec } from "./params.ts";

/** The force that drives the wheels: constant power, or a torque curve through a gearbox. */
export class Engine {
  /** Totals at the road, N: the drive, with its sign, and the engine's braking. */
  force = 0;
  drag = 0;
  readonly gearbox = new Gearbox();
  private readonly front: Axle;
  private readonly rear: Axle;
  private geared = false;
  private maxForce = 0;
  private watts = 0;
  /** The driven wheels' mean speed gained in a substep, per newton of drive that the road does not take. */
  private rimYield = 0;

  constructor(front: Axle, rear: Axle) {
    this.front = front;
    this.rear = rear;
  }

  /** After the axles are configured. */
  configure({ drive, gearbox, wheels }: WheeledSpec, h: number): void {
    const { front, rear } = this;
    const wasGeared = this.geared;
    this.maxForce = drive.max_force;
    this.watts = drive.power_kw * 1000;
    this.rimYield =
      2 * front.left.rimYield * (front.driveShare * front.driveShare + rear.driveShare * rear.driveShare);
    this.geared = gearbox.ratios.length > 0;
    if (!this.geared) return;
    this.gearbox.configure(gearbox, this.watts, wheels.radius, h);
    if (!wasGeared) this.engage();
  }

  /** Picks the gear that suits the wheels' speed. */
  engage(): void {
    if (this.geared) this.gearbox.engage(this.drivenSpeed());
  }

  update(controls: Controls, velocity: Vector3): void {
    const { front, rear, gearbox, rimYield } = this;
    const { throttle, driveScale } = controls;
    this.force = 0;
    this.drag = 0;
    if (throttle === 0 && !this.geared) return;
    const speed =
      front.driveShare * (front.left.rimSpeed + front.right.rimSpeed) +
      rear.driveShare * (rear.left.rimSpeed + rear.right.rimSpeed);
    const reaction =
      front.driveShare * (front.left.fx + front.right.fx) + rear.driveShare * (rear.left.fx + rear.right.fx);
    const pedal = Math.abs(throttle) * driveScale;
    const direction = throttle < 0 ? -1 : 1;
    let force = pedal * this.maxForce;
    if (this.geared) {
      gearbox.rimSpeed = speed;
      gearbox.groundSpeed = velocity.x;
      gearbox.update(controls);
      const toRedline = (gearbox.topSpeed - direction * (speed - front.left.rimYield * reaction)) / rimYield;
      force = Math.min(force, pedal * gearbox.force, Math.max(toRedline, 0));
      this.drag = gearbox.drag;
    } else {
      // Power is force × the rim's speed halfway through the substep, which a light wheel changes a lot.
      const watts = pedal * this.watts;
      const unpushed = Math.abs(speed) - (direction * front.left.rimYield * reaction) / 2;
      if (force * (unpushed + (rimYield * force) / 2) > watts) {
        force = (Math.sqrt(unpushed * unpushed + 2 * rimYield * watts) - unpushed) / rimYield;
      }
    }
    this.force = direction * force;
  }

  readers(): Readers {
    const { gearbox } = this;
    return this.geared ? { rpm: () => gearbox.rpm(this.drivenSpeed()), gear: () => gearbox.gear } : {};
  }

  private drivenSpeed(): number {
    const speedOf = ({ left, right, driveShare }: Axle): number =>
      driveShare * (left.rimSpeed + right.rimSpeed);
    return speedOf(this.front) + speedOf(this.rear);
  }
}
