import type { WheeledSpec } from "../../schema/wheeled/params.ts";
import type { Controls } from "../controls.ts";
import { square } from "../math/functions.ts";
import type { int } from "../math/int.ts";
import { Vector3 } from "../math/vector.ts";
import type { Axle } from "./axle.ts";
import { Gearbox } from "./gearbox.ts";
import { RevLimiter } from "./rev-limiter.ts";

/** N. Infinity would give NaN with no throttle. */
const UNLIMITED = 1e300;

/** The force that drives the wheels: constant power, or a torque curve through a gearbox. */
export class Engine {
  /** Totals at the road, N: the drive, with its sign, and the engine's braking. */
  force = 0;
  drag = 0;
  geared = false;
  readonly gearbox = new Gearbox();
  private readonly axles: readonly Axle[];
  private readonly forward = new Vector3();
  private readonly limiter = new RevLimiter();
  private maxForce = 0;
  private watts = 0;
  /** The driven wheels' mean speed gained in a substep, per newton of drive that the road does not take. */
  private compliance = 0;
  private rimCompliance = 0;

  constructor(axles: readonly Axle[]) {
    this.axles = axles;
  }

  /** After the axles are configured. Its speeds and forces are those at a rim of this radius. */
  configure(spec: WheeledSpec, radius: number, h: number): void {
    const wasGeared = this.geared;
    let squaredShares = 0;
    for (const axle of this.axles) squaredShares += square(axle.driveShare * (axle.left.radius / radius));
    this.rimCompliance = (h * square(radius)) / spec.wheels.inertia;
    this.compliance = 2 * this.rimCompliance * squaredShares;
    this.maxForce = spec.drive.max_force;
    this.watts = spec.drive.power_kw * 1000 * spec.drive.efficiency;
    this.geared = spec.gearbox.ratios.length > 0;
    if (!this.geared) return;
    if (spec.gearbox.peak_torque > 0) this.maxForce = UNLIMITED;
    this.limiter.configure(spec.gearbox);
    this.limiter.compliance = this.compliance;
    this.gearbox.configure(spec, radius, h);
    if (!wasGeared) this.engage();
  }

  /** Picks the gear that suits the wheels' speed. */
  engage(): void {
    if (this.geared) this.gearbox.engage(this.drivenSpeed());
  }

  /** `velocity` is the body's, in its own axes. */
  update(controls: Controls, velocity: Vector3): void {
    const { axles, gearbox, limiter, compliance, rimCompliance } = this;
    const { throttle, driveScale } = controls;
    this.force = 0;
    this.drag = 0;
    if (throttle === 0 && !this.geared) return;
    let speed = 0;
    let reaction = 0;
    for (let index: int = 0; index < axles.length; index++) {
      const { left, right, driveShare } = axles[index];
      if (driveShare === 0) continue;
      speed += driveShare * (left.rimSpeed + right.rimSpeed);
      // The road's force slows a larger wheel's rim more.
      reaction += driveShare * (left.fx + right.fx) * (left.rimCompliance / rimCompliance);
    }
    const pedal = Math.abs(throttle) * driveScale;
    const direction = throttle < 0 ? -1 : 1;
    let force = pedal * this.maxForce;
    if (this.geared) {
      gearbox.rimSpeed = speed;
      gearbox.update(controls, velocity);
      limiter.speed = direction * speed;
      limiter.coastingSpeed = direction * (speed - rimCompliance * reaction);
      limiter.findLimit(gearbox);
      force = Math.min(force, pedal * gearbox.force, limiter.limit);
      this.drag = gearbox.drag;
    } else {
      // Power is force × the rim's speed halfway through the substep, which a light wheel changes a lot.
      const watts = pedal * this.watts;
      const undriven = Math.abs(speed) - (direction * rimCompliance * reaction) / 2;
      if (force * (undriven + (compliance * force) / 2) > watts) {
        force = (Math.sqrt(undriven * undriven + 2 * compliance * watts) - undriven) / compliance;
      }
    }
    this.force = direction * force;
  }

  /** Between steps, at the body's forward speed. */
  suggestedShift(speed: number): int {
    if (!this.geared) return 0;
    this.gearbox.rimSpeed = this.drivenSpeed();
    return this.gearbox.suggestedShift(this.forward.set(speed, 0, 0));
  }

  has(channel: string): boolean {
    return this.geared && (channel === "rpm" || channel === "gear");
  }

  read(channel: string): number {
    return channel === "rpm" ? this.gearbox.rpm(this.drivenSpeed()) : this.gearbox.gear;
  }

  private drivenSpeed(): number {
    let speed = 0;
    for (const axle of this.axles) speed += axle.driveShare * (axle.left.rimSpeed + axle.right.rimSpeed);
    return speed;
  }
}
